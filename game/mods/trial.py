"""Tries out what a mod does to other content, so that a broken one cannot spoil it."""

from collections.abc import Iterator
from pathlib import Path

from game.content.boxes import known_games
from game.content.documents import choice_of, value_of
from game.content.library import Library, ModFolder
from game.content.loader import Loader
from game.content.patches import target_of
from game.engine.rules.ruleset import RULESETS
from game.formats.kinds.mods import PATCHABLE
from game.formats.problems import Place, Problem, Problems
from game.formats.reader import read_file


def harm(mod: ModFolder, before: Loader, after: Loader) -> list[Problem]:
    """The errors that come of adding the mod. A fault in one of its own tracks harms nothing."""
    found = Problems(_copies(mod, before))
    patches = [patch for patch in after.patches if mod.holds(Path(patch.place().file))]
    # Token files are read only below, so these are the faults of patches.
    found.extend(p for p in after.problems.errors if mod.holds(Path(p.place.file)))
    games = {patch.target.removeprefix("games/") for patch in patches} & known_games().keys()
    if mod.content("tokens").is_dir():
        for file in after.tokens_files:
            changes = any("/" in id or id in after.shipped_types(file.game) for id in file.types)
            if changes and mod.holds(Path(file.place().file)):
                games.add(file.game)
    targets = {target_of(patch, after.library) for patch in patches}
    for path in _tracks_touched(before, games, targets):
        errors = after.entry(path).problems.errors
        if errors and before.entry(path).track:
            found.extend(errors)
    return found.errors


def _copies(mod: ModFolder, before: Loader) -> Iterator[Problem]:
    """A mod's file must not take the id of a shipped one, or of another mod's."""
    library = before.library
    earlier, own = Library(library.roots[:1], library.mods), Library([], [mod])
    for folder in PATCHABLE:
        for id in own.files(folder).keys() & earlier.files(folder).keys():
            message = f'"{id}" exists already; change it with a patch, "target: {folder}/{id}"'
            yield Problem(Place(str(own.files(folder)[id])), "error", message)


def _tracks_touched(loader: Loader, games: set[str], targets: set[Path]) -> Iterator[Path]:
    """Those that are patched or on a patched map, and one for each ruleset of these games."""
    untried = {id for id, ruleset in RULESETS.items() if ruleset.game.id in games}
    library = loader.library
    for path in library.files("tracks").values() if games or targets else ():
        if (tree := read_file(path, Problems())) is None:
            continue
        ruleset = choice_of(value_of(tree, "ruleset")[0], RULESETS) or ""
        map = value_of(tree, "map")[0]
        map_path = library.find("maps", map, path.parent) if isinstance(map, str) else None
        if ruleset in untried or path in targets or map_path in targets:
            untried.discard(ruleset)
            yield path
