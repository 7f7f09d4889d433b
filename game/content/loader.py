"""Resolves tracks: from an id or a path to something that can be played."""

from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

from game.content.board import place_tokens, read_layout
from game.content.boxes import Box, TokenTypes, read_box, read_tokens_files
from game.content.documents import chosen, follow, open_document, value_of
from game.content.library import Library
from game.engine.layouts import Layout
from game.engine.ruleset import RULESETS, Game, Ruleset
from game.engine.track import Track
from game.formats.problems import BadInput, Place, Problems
from game.formats.reader import SUFFIXES
from game.formats.tokens import TokensFile
from game.formats.tracks import TrackFile
from game.formats.tree import Mapping, merged
from game.formats.validation import validate
from game.words import listed, suggestion

# Stands in for a missing name, which must not hide the track's other faults.
UNNAMED = "Unnamed track"


@dataclass(frozen=True)
class Entry:
    """A file in the library, with its track if it has no errors."""

    id: str
    path: Path
    track: Track | None
    problems: Problems


class Loader:
    """Reads each game's box once. Make a new loader to see changes on disk."""

    def __init__(self, library: Library | None = None) -> None:
        self.library = library or Library()
        self.problems = Problems()
        """Faults in token files. They spoil only the tracks that use a faulty type."""
        self._boxes: dict[str, tuple[Box | None, Problems]] = {}

    def reloaded(self) -> "Loader":
        """A loader with the same mods and trust, which reads the files anew."""
        return Loader(Library(self.library.roots, self.library.mods))

    def track(self, reference: str | Path, problems: Problems | None = None) -> Track:
        """The track with this id or path. Raises `BadInput`; warnings go to `problems`."""
        path = self.library.find("tracks", str(reference), Path())
        if path is None and str(reference).lower().endswith(SUFFIXES):
            raise BadInput(f"{Place(str(reference))}: error: there is no such file; check its path")
        if path is None:
            hint = suggestion(str(reference), self.library.files("tracks"))
            raise BadInput(f'error: unknown track "{reference}"; {hint}')
        entry = self.entry(path)
        entry.problems.raise_errors()
        if problems is not None:
            problems.extend(entry.problems)
        assert entry.track is not None
        return entry.track

    def entries(self) -> list[Entry]:
        return [self.entry(path) for _, path in sorted(self.library.files("tracks").items())]

    def entry(self, path: Path) -> Entry:
        problems = Problems()
        tree = open_document(path, "track", problems)
        track = None if tree is None else self.resolve(tree, path, problems)
        track = None if problems.errors else track
        return Entry(self.library.id_of("tracks", path), path, track, problems)

    def resolve(self, tree: Mapping, path: Path | None, problems: Problems) -> Track | None:
        """As much of a track as can be made out. It is playable only if there are no errors."""
        if value_of(tree, "name")[0] is None:
            if path is not None:
                problems.error(tree.place, '"name" is missing; add "name:" with the track\'s title')
            tree = tree.without("name")
            tree.put("name", UNNAMED, tree.place, tree.place)
        ruleset = RULESETS.get(chosen(tree, "ruleset", RULESETS, problems) or "")
        map_tree, map_path = follow(self.library, tree, "map", problems) or (None, None)
        layout = None if map_tree is None else read_layout(map_tree, self.library, problems)
        if ruleset is None:
            common = tree.without(*(tree.keys() - TrackFile.file_keys()), "options", "ruleset")
            common.put("ruleset", "unknown", tree.place, tree.place)
            validate(TrackFile, common, problems)
            return None
        layout = _fitting(layout, ruleset, value_of(tree, "map")[1], problems)
        file = validate(ruleset.track, tree, problems)
        box = self.box(ruleset.game, problems)
        if file is None or box is None:
            return None
        _check_counts(file, ruleset, problems)
        types = box.types.extended(file.written("token_types"), problems)
        placements = [*(layout.map.tokens if layout else ()), *file.tokens]
        tokens = place_tokens(placements, layout, types, problems)
        rules = box.rules
        if file.rules:
            house_rules = merged(box.file.written("rules"), file.written("rules"))
            rules = validate(ruleset.game.rules, house_rules, problems) or rules
        if layout is None:
            return None
        track = Track(
            id=self.library.id_of("tracks", path) if path else "inline",
            path=path,
            ruleset=ruleset,
            file=file,
            map_id=self.library.id_of("maps", map_path) if map_path else None,
            layout=layout,
            game=box.file,
            rules=rules,
            racers=box.racers,
            token_types=types.templates,
            tokens=tokens,
            options=file.options,
            laps=ruleset.laps and (file.laps or ruleset.laps),
        )
        if ruleset.check:
            ruleset.check(track, problems)
        return track

    @cached_property
    def _tokens_files(self) -> list[TokensFile]:
        return read_tokens_files(self.library, self.problems)

    def token_types(self, game: Game) -> TokenTypes:
        types = TokenTypes(self.library, game)
        for file in self._tokens_files:
            if file.game == game.id:
                types = types.extended(file.written("types"), self.problems)
        return types

    def box(self, game: Game, problems: Problems) -> Box | None:
        if game.id not in self._boxes:
            found = Problems()
            path = self.library.files("games").get(game.id, Path("games", f"{game.id}.yaml"))
            tree = open_document(path, "game", found)
            box = None if tree is None else read_box(tree, self.token_types(game), found)
            self._boxes[game.id] = box, found
        box, found = self._boxes[game.id]
        problems.extend(found)
        return box


def _fitting(
    layout: Layout[Any] | None, ruleset: Ruleset, place: Place, problems: Problems
) -> Layout[Any] | None:
    if layout is None or isinstance(layout, ruleset.layout):
        return layout
    message = f'{ruleset.name} is not played on a "{layout.name}" map'
    problems.error(place, f'{message}; use one with "layout: {ruleset.layout.name}"')
    return None


def _check_counts(file: TrackFile, ruleset: Ruleset, problems: Problems) -> None:
    for index, count in enumerate(file.players or ()):
        if count not in ruleset.players:
            message = f"{ruleset.name} is not for {count}; use {listed(ruleset.players, 'or')}"
            problems.error(file.place("players", index), message)
    if file.laps and not ruleset.laps:
        problems.warning(file.place("laps"), f'{ruleset.name} has no laps; remove "laps"')
