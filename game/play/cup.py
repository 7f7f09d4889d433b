"""A cup: several tracks in a row, for points."""

from collections.abc import Sequence
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field

from game.content.loader import Loader
from game.engine.rules.match import Match
from game.engine.rules.track import Track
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


class CupRun(BaseModel):
    """A cup under way. It is stored with the match that is being played."""

    model_config = ConfigDict(frozen=True, defer_build=True)

    name: str
    remaining: list[str]
    """The tracks still to come after this one."""
    points: Points
    results: list[list[Annotated[int, Field(ge=1)]]] = Field(default_factory=list)
    """For each race before this one, each seat's place."""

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
            tracks.append(track)
        else:
            problems.extend(entry.problems)
    if tracks and not player_counts(tracks):
        message = "no number of players suits all these tracks; leave one out"
        problems.error(file.place("tracks"), message)
    return None if problems.errors else (file, tracks)
