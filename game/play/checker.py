"""Checks content files of any kind."""

from collections.abc import Callable, Iterable
from pathlib import Path

from game.content.board import place_tokens, read_layout
from game.content.boxes import known_games, read_box, read_tokens_file
from game.content.documents import check_header, chosen
from game.content.folders import files_under
from game.content.loader import Loader
from game.engine.ruleset import RULESETS
from game.formats.problems import Place, Problems
from game.formats.reader import SUFFIXES, read_file
from game.formats.tree import Mapping
from game.play.scenario import read_scenario
from game.words import suggestion


def files_named(names: Iterable[str], loader: Loader, problems: Problems) -> list[Path]:
    """The files that these paths, folders or ids stand for."""
    files = []
    library = loader.library
    for name in names:
        path = Path(name)
        if path.is_dir():
            inside = list(files_under(path, SUFFIXES))
            if not inside:
                problems.warning(Place(name), "this folder has no .yaml files; check its path")
            files += inside
        elif path.exists():
            files.append(path)
        elif found := library.find("tracks", name, Path()) or library.find("maps", name, Path()):
            files.append(found)
        else:
            ids = [*library.files("tracks"), *library.files("maps")]
            hint = "check its path" if path.suffix else suggestion(name, ids)
            problems.error(Place(name), f"there is no such file, folder or id; {hint}")
    return list(dict.fromkeys(files))


def check_file(path: Path, loader: Loader) -> Problems:
    problems = Problems()
    tree = read_file(path, problems)
    if tree is None:
        return problems
    kind = chosen(tree, "kind", CHECKS, problems)
    if kind:
        check_header(tree, kind, problems)
    elif kind := next((k for key, k in _TELLTALE_KEYS.items() if key in tree), None):
        tree = tree.without("kind")
    if kind:
        CHECKS[kind](tree, path, loader, problems)
    return problems


def _check_map(tree: Mapping, path: Path, loader: Loader, problems: Problems) -> None:
    layout = read_layout(tree, loader.library, problems)
    if layout is None:
        return
    # A map belongs to no game, so its tokens need only suit one of those that could use it.
    attempts = []
    for ruleset in RULESETS.values():
        if isinstance(layout, ruleset.layout):
            attempts.append(Problems())
            place_tokens(layout.map.tokens, layout, loader.token_types(ruleset.game), attempts[-1])
    problems.extend(min(attempts, key=len, default=()))


def _check_tokens(tree: Mapping, path: Path, loader: Loader, problems: Problems) -> None:
    if file := read_tokens_file(tree, problems):
        loader.token_types(known_games()[file.game]).extended(file.written("types"), problems)


def _check_game(tree: Mapping, path: Path, loader: Loader, problems: Problems) -> None:
    games = known_games()
    if game := games.get(path.stem.lower()):
        read_box(tree, loader.token_types(game), problems)
    else:
        hint = suggestion(path.stem, games)
        problems.error(tree.place, f"a game's file is named after the game; {hint}")


CHECKS: dict[str, Callable[[Mapping, Path, Loader, Problems], object]] = {
    "track": lambda tree, path, loader, problems: loader.resolve(tree, path, problems),
    "scenario": lambda tree, path, loader, problems: read_scenario(tree, loader, problems),
    "map": _check_map,
    "tokens": _check_tokens,
    "game": _check_game,
}
# With a wrong `kind`, these still say what the file is, so that its other faults are found too.
_TELLTALE_KEYS = {"ruleset": "track", "layout": "map", "track": "scenario"}
