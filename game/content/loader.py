"""Resolves tracks: from an id or a path to something that can be played."""

from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import Any

from game.content.board import place_tokens, read_layout, with_course_scripts
from game.content.boxes import Box, TokenTypes, changed_box, read_box, read_tokens_files
from game.content.code import Code, attach, attach_checked, scripts_of, with_script_ids
from game.content.documents import choice_of, chosen, follow, open_document, value_of
from game.content.images import with_full_image_ids
from game.content.library import Library, real
from game.content.patches import patched, read_patches, target_of
from game.engine.faults import FAILURES, fault_of
from game.engine.layouts import Layout
from game.engine.rules.ruleset import RULESETS, Game, Ruleset
from game.engine.rules.track import Track, untrusted
from game.formats.kinds.mods import PatchFile
from game.formats.kinds.tokens import TokensFile
from game.formats.kinds.tracks import TrackFile
from game.formats.model import folded
from game.formats.problems import BadInput, Place, Problems
from game.formats.reader import SUFFIXES, read_file
from game.formats.tree import Mapping, merged
from game.formats.validation import validate
from game.words import listed, suggestion

# Stands in for a missing name, which must not hide the track's other faults.
UNNAMED = "Unnamed track"
# The kinds of file that may lie in a folder of tracks without being taken for broken ones.
COMPANIONS = (
    "map",
    "scenario",
    "tokens",
    "game",
    "patch",
    "mod",
    "cup",
    "lesson",
    "language",
    "challenge",
    "theme",
)


@dataclass(frozen=True)
class Entry:
    """A file in the library, with its track if it has no errors."""

    id: str
    path: Path
    track: Track | None
    problems: Problems
    other_kind: bool = False
    """It is a map, a scenario or the like, kept beside a track."""


class Loader:
    """Reads each game's box once. Make a new loader to see changes on disk."""

    def __init__(self, library: Library | None = None, code: Code | None = None) -> None:
        self.library = library or Library()
        self.code = code or Code()
        self.problems = Problems()
        """Faults in token files and patches. A faulty type spoils only the tracks that use it."""
        self._boxes: dict[str, tuple[Box | None, Problems]] = {}

    def reloaded(self) -> "Loader":
        """A loader with the same mods and trust, which reads the files anew."""
        return Loader(Library(self.library.roots, self.library.mods), self.code)

    def rescripted(self, track: Track) -> Track:
        """The track with its scripts as this loader has them. Raises `ScriptFault`."""
        loose = (source for source in track.sources if source.endswith(".py"))
        self.library.watched.update(map(Path, filter(self.code.is_present, loose)))
        return attach(track, self.code)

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
        entries = (self.entry(path) for _, path in sorted(self.library.files("tracks").items()))
        return [entry for entry in entries if not entry.other_kind]

    def entry(self, path: Path) -> Entry:
        problems = Problems()
        tree = open_document(path, "track", problems)
        track = None
        if tree is not None:
            track = self.resolve(self.patched(tree, path, problems), path, problems)
        track = None if problems.errors else track
        other_kind = tree is None and _kind_of(path) in COMPANIONS
        return Entry(self.library.id_of("tracks", path), path, track, problems, other_kind)

    def resolve(
        self, tree: Mapping, path: Path | None, problems: Problems, user: Path | None = None
    ) -> Track | None:
        """As much of a track as can be made out. It is playable only if there are no errors.

        `user` is a file that refers to the track, such as a scenario.
        """
        user = user or path or Path(tree.place.file)
        mod = self.library.mod_at(tree.place.file)
        needs = self.code.needed_by(mod.id) if mod else []
        if self.code.vouch(needs, user):
            self._forget()
        name, place = value_of(tree, "ruleset")
        held_back = [id for id in self.code.held_back() if id in needs or not mod]
        if isinstance(name, str) and not choice_of(name, RULESETS) and held_back:
            hint = "" if mod else f"{suggestion(name, RULESETS).rstrip('?')}, or if a mod adds it: "
            advice = untrusted(held_back, flag_helps=mod is not None)
            problems.error(place, f'unknown ruleset "{name}"; {hint}{advice}')
            return None
        try:
            track = self._resolve(with_full_image_ids(tree, self.library), path, problems)
        except FAILURES as error:
            if (fault := fault_of(error)) is None:
                raise
            problems.extend([fault.problem])
            return None
        return track and self._scripted(track, needs, user, problems)

    def _scripted(self, track: Track, needs: list[str], user: Path, problems: Problems) -> Track:
        track = with_script_ids(track, self.library, problems)
        provider = self.code.provider(track.ruleset.id)
        needs = list(dict.fromkeys([provider, *needs])) if provider else needs
        track = replace(track, needs=tuple(needs)) if needs else track
        scripts = scripts_of(track, self.shipped_types(track.ruleset.game.id))
        if not (needs or scripts):
            return track
        track = replace(track, scripts=dict.fromkeys(scripts))
        if self.code.vouch(track.sources, user):
            self._forget()
        return attach_checked(track, self.code, problems)

    def _forget(self) -> None:
        """After more code has run, there may be more games."""
        self._boxes.clear()
        for read in ("tokens_files", "patches"):
            vars(self).pop(read, None)

    def _resolve(self, tree: Mapping, path: Path | None, problems: Problems) -> Track | None:
        if value_of(tree, "name")[0] is None:
            if path is not None:
                problems.error(tree.place, '"name" is missing; add "name:" with the track\'s title')
            tree = tree.without("name")
            tree.put("name", UNNAMED, tree.place, tree.place)
        ruleset = RULESETS.get(chosen(tree, "ruleset", RULESETS, problems) or "")
        map_tree, map_path = follow(self.library, tree, "map", problems) or (None, None)
        if map_tree is not None and map_path:
            map_tree = self.patched(map_tree, map_path, problems)
        layout = None
        if map_tree is not None:
            layout = read_layout(map_tree, self.library, problems, tree)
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
        box = changed_box(box, file.written("game_changes"), problems)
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
        track = with_course_scripts(track, self.library, problems)
        if ruleset.check:
            ruleset.check(track, problems)
        return track

    @cached_property
    def tokens_files(self) -> list[TokensFile]:
        files = []
        for path in self.library.files("tokens").values():
            # The game that a file is for may come with code that has not run.
            problems = Problems() if self.awaits_trust(path) else self.problems
            files += read_tokens_files([path], problems)
        return files

    def shipped_types(self, game: str) -> set[str]:
        root = self.library.roots[0]
        files = (file for file in self.tokens_files if file.game == game)
        return {id for f in files if Path(f.place().file).is_relative_to(root) for id in f.types}

    def awaits_trust(self, path: Path) -> list[str]:
        """The mods whose `script` must run before this file can be understood for sure."""
        mod = self.library.mod_at(path)
        needs = self.code.needed_by(mod.id) if mod else []
        return [id for id in self.code.held_back() if id in needs]

    @cached_property
    def patches(self) -> list[PatchFile]:
        return read_patches(self.library, self.problems)

    def patched(self, tree: Mapping, path: Path, problems: Problems) -> Mapping:
        """The tree of a game, a track or a map, as patches leave it."""
        for patch in self.patches:
            if real(target_of(patch, self.library)) == real(path):
                tree = patched(tree, patch, problems)
        return tree

    def token_types(self, game: Game) -> TokenTypes:
        types = TokenTypes(self.library, game)
        for file in self.tokens_files:
            if file.game == game.id:
                types = types.extended(file.written("types"), self.problems)
        return types

    def box(self, game: Game, problems: Problems) -> Box | None:
        if game.id not in self._boxes:
            found = Problems()
            path = self.library.files("games").get(game.id, Path("games", f"{game.id}.yaml"))
            tree = open_document(path, "game", found)
            box = None
            if tree is not None:
                box = read_box(self.patched(tree, path, found), self.token_types(game), found)
            self._boxes[game.id] = box, found
        box, found = self._boxes[game.id]
        problems.extend(found)
        return box


def _kind_of(path: Path) -> object:
    tree = read_file(path, Problems())
    # With a ruleset, it is a track whose `kind` is wrong.
    return tree and "ruleset" not in tree and folded(value_of(tree, "kind")[0])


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
