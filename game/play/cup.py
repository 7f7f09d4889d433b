"""A cup: several tracks in a row, for points."""

import math
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field

from game.content.documents import open_document
from game.content.library import Library
from game.content.loader import Loader
from game.engine.rules.match import Match
from game.engine.rules.track import Track
from game.formats.kinds.tokens import Untyped
from game.formats.kinds.tracks import Laps
from game.formats.model import ContentFile, Name
from game.formats.problems import Problems
from game.formats.tree import Mapping
from game.formats.validation import validate
from game.play.seats import unfit_count
from game.words import suggestion

Points = Annotated[list[Annotated[int, Field(ge=0, le=1000)]], Field(min_length=1, max_length=16)]


class CupFile(ContentFile):
    kind: Literal["cup"] = "cup"
    name: Name
    description: str = ""
    tracks: Annotated[list[Name], Field(min_length=1, max_length=20)]
    """The ids of the tracks, in the order in which they are raced."""
    points: Points = Field(default_factory=lambda: [5, 3, 2, 1])
    """For first place, second place and so on."""
    order: int = 100
    """Lower numbers are listed first. A newcomer's Play leads to the first cup's first track."""
    bots: Literal["random", "easy", "normal", "hard"] = "normal"
    """The level of the bots that set-up begins with."""
    laps: Laps | None = None
    """For every track that has laps, in place of its own number."""
    options: Untyped = Field(default_factory=dict)
    """Each is set on the tracks whose ruleset has it."""


class CupRun(BaseModel):
    """A cup under way. It is stored with the match that is being played."""

    model_config = ConfigDict(frozen=True, defer_build=True)

    name: str
    remaining: list[str]
    """The tracks still to come after this one."""
    points: Points
    results: list[list[Annotated[int, Field(ge=1)]]] = Field(default_factory=list)
    """For each race before this one, each seat's place."""
    laps: Laps | None = None
    options: dict[str, dict[str, Any]] = Field(default_factory=dict)
    """By ruleset, those that the cup sets."""

    @classmethod
    def of(cls, file: CupFile, tracks: Sequence[Track]) -> "CupRun":
        """With the tracks that `read_cup` gave."""
        options = {
            track.ruleset.id: track.options.model_dump(mode="json", include=set(file.options))
            for track in tracks
        }
        ids = [track.id for track in tracks]
        return cls(
            name=file.name, remaining=ids, points=file.points, laps=file.laps, options=options
        )

    def adapted(self, track: Track) -> Track:
        """With the cup's laps and options. Raises `ValueError` if its ruleset refuses those."""
        wanted = {**track.options.model_dump(), **self.options.get(track.ruleset.id, {})}
        options = type(track.options).model_validate(wanted)
        return track.changed(laps=track.laps and self.laps, **dict(options))

    def starting_order(self, players: int) -> list[int]:
        """Of the next race. Each begins one seat further on."""
        return [(seat + len(self.results)) % players for seat in range(players)]

    def after(self, match: Match[Any]) -> "CupRun":
        return self.model_copy(update={"results": [*self.results, places(match)]})

    def points_for(self, place: int) -> int:
        return self.points[place - 1] if place <= len(self.points) else 0

    def total(self, seat: int) -> int:
        return sum(self.points_for(race[seat]) for race in self.results)

    def standings(self) -> list[int]:
        """Seats by points. A tie goes to whoever did better in the latest race that parts them."""
        seats = range(len(self.results[0]))
        return sorted(seats, key=lambda s: (-self.total(s), [r[s] for r in self.results[::-1]]))


def places(match: Match[Any]) -> list[int]:
    """Each seat's place, from 1. Winners share the first, and equals share theirs."""
    winners = match.state.winners
    others = [match.progress(seat) for seat in match.seats if seat not in winners]
    return [
        1 if seat in winners else len(winners) + 1 + sum(p > match.progress(seat) for p in others)
        for seat in match.seats
    ]


def player_counts(tracks: Sequence[Track]) -> list[int]:
    """The numbers of players that suit every one of the tracks."""
    return [n for n in tracks[0].players if not any(unfit_count(track, n) for track in tracks)]


def cup_files(library: Library) -> dict[Path, CupFile | None]:
    """In their order, with no track read. None stands for one with errors."""
    found = {}
    for path in library.files("cups").values():
        tree = open_document(path, "cup", problems := Problems())
        file = validate(CupFile, tree, problems) if tree else None
        found[path] = None if problems.errors else file
    return dict(sorted(found.items(), key=lambda each: each[1].order if each[1] else math.inf))


def read_cup(
    tree: Mapping, loader: Loader, problems: Problems
) -> tuple[CupFile, list[Track]] | None:
    """None if it has errors."""
    file = validate(CupFile, tree, problems)
    if file is None:
        return None
    tracks, known = [], loader.library.files("tracks")
    for index, reference in enumerate(file.tracks):
        place = file.place("tracks", index)
        path = loader.library.find("tracks", reference, Path(place.file).parent)
        if path is None or path not in known.values():
            problems.error(place, f'unknown track "{reference}"; {suggestion(reference, known)}')
        elif track := (entry := loader.entry(path)).track:
            tracks.append(_as_raced(track, file, problems))
        else:
            problems.extend(entry.problems)
    keys = {key for track in tracks for key in type(track.options).model_fields}
    for key in (key for key in file.options if key not in keys and not problems.errors):
        message = f'no track of this cup has the option "{key}"; {suggestion(key, keys)}'
        problems.error(file.place("options", key), message)
    if tracks and not problems.errors and not player_counts(tracks):
        message = "no number of players suits all these tracks; leave one out"
        problems.error(file.place("tracks"), message)
    return None if problems.errors else (file, tracks)


def _as_raced(track: Track, file: CupFile, problems: Problems) -> Track:
    model = type(track.options)
    keys = file.options.keys() & model.model_fields.keys()
    written = file.written("options").without(*(file.options.keys() - keys))
    options = validate(model, written, problems) if keys else None
    changes = {key: getattr(options, key) for key in keys} if options else {}
    raced = track.changed(laps=track.laps and file.laps, **changes)
    if changes and track.ruleset.check:
        track.ruleset.check(raced, clashes := Problems())
        for clash in clashes.errors:
            cause = clash.message.split(";")[0]
            message = f'on "{track.id}", {cause}; leave out the option or the track'
            problems.error(file.place("options"), message)
    return raced
