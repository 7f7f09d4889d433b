"""Checks content files of any kind."""

from collections.abc import Callable, Iterable
from pathlib import Path

from game.content.board import place_tokens, read_layout
from game.content.boxes import known_games, read_box, read_tokens_file
from game.content.documents import check_header, chosen, value_of
from game.content.folders import files_under
from game.content.images import check_picture_file
from game.content.library import IMAGE_SUFFIXES, SOUND_SUFFIXES, real
from game.content.loader import Loader
from game.content.patches import patched, read_patch, target_of
from game.content.sounds import check_sound
from game.content.themes import read_theme
from game.engine.rules.ruleset import RULESETS
from game.engine.rules.track import untrusted
from game.formats.kinds.mods import ModFile
from game.formats.model import folded
from game.formats.problems import ContentError, Place, Problems
from game.formats.reader import SUFFIXES, read_file
from game.formats.tree import Mapping
from game.formats.validation import validate
from game.mods.folder import MANIFEST, mod_around
from game.mods.loading import ModLoader, around
from game.mods.references import check_references, check_syntax
from game.mods.review import review
from game.play.challenges.challenge import read_challenge
from game.play.challenges.proof import prove
from game.play.cup import read_cup
from game.play.lessons.lesson import read_lesson
from game.play.lessons.rehearsal import check_solutions
from game.play.scenario import Scenario, read_scenario
from game.player.languages import read_language
from game.words import suggestion


def files_named(names: Iterable[str], loader: Loader, problems: Problems) -> list[Path]:
    """The files that these paths, folders or ids stand for."""
    files = []
    library = loader.library
    for name in names:
        path = Path(name)
        if path.is_dir():
            inside = list(files_under(path, SUFFIXES + SOUND_SUFFIXES))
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
    if path.suffix.lower() == ".zip":
        return _check_zip(path, loader)
    problems = Problems()
    if (suffix := path.suffix.lower()) in SOUND_SUFFIXES + IMAGE_SUFFIXES:
        check = check_sound if suffix in SOUND_SUFFIXES else check_picture_file
        check(real(path) if mod_around(path) else path, problems)
        return problems
    loader = around(loader, path)
    if loader.library.mod_at(path):
        path = real(path)  # as the mod's loader names it, so that no problem is told twice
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


def _check_zip(path: Path, loader: Loader) -> Problems:
    from game.mods.installing import opened, relocated

    try:
        with opened(path) as folder:
            files = files_under(folder, SUFFIXES)
            found = [problem for file in files for problem in check_file(file, loader)]
            return Problems(relocated(found, folder, path))
    except ContentError as error:
        return Problems(error.problems)


def _check_mod(tree: Mapping, path: Path, loader: Loader, problems: Problems) -> None:
    mod = loader.mod_in(path.parent) if isinstance(loader, ModLoader) else None
    if mod is None or path.name.lower() != MANIFEST:
        validate(ModFile, tree, problems)
        problems.error(
            tree.place, f"a mod's manifest is not found by this name; call it {MANIFEST}"
        )
        return
    problems.extend(mod.problems)
    check_references(mod, problems)
    check_syntax(mod, problems)
    problems.extend(review(mod, loader))
    if mod.id in loader.code.held_back():
        problems.warning(mod.file.place("script"), untrusted([mod.id]))


def _check_track(tree: Mapping, path: Path, loader: Loader, problems: Problems) -> None:
    track = loader.resolve(loader.patched(tree, path, problems), path, problems)
    if track and track.waiting and track.scripts:
        message = f"its scripts' properties were not checked; {untrusted(track.waiting)}"
        problems.warning(tree.place, message)


def _check_patch(tree: Mapping, path: Path, loader: Loader, problems: Problems) -> None:
    patch = read_patch(tree, loader.library, problems)
    target = patch and target_of(patch, loader.library)
    if patch and target and (written := read_file(target, Problems())) is not None:
        # A patch in the library is laid on by the check of its target.
        if all(real(Path(other.place().file)) != real(path) for other in loader.patches):
            written = patched(written, patch, problems)
        CHECKS[patch.target.partition("/")[0].removesuffix("s")](written, target, loader, problems)


def _is_held_back(name: object, place: Place, loader: Loader, problems: Problems) -> bool:
    """Whether an unknown game may come with code that has not run."""
    waiting = loader.awaits_trust(Path(place.file)) if folded(name) not in [*known_games()] else []
    if waiting:
        problems.error(place, f'unknown game "{name}"; {untrusted(waiting)}')
    return bool(waiting)


def _check_map(tree: Mapping, path: Path, loader: Loader, problems: Problems) -> None:
    layout = read_layout(loader.patched(tree, path, problems), loader.library, problems)
    if layout is None:
        return
    # A map belongs to no game, so its tokens need only suit one of those that could use it.
    attempts = []
    for ruleset in RULESETS.values():
        if isinstance(layout, ruleset.layout):
            attempts.append(Problems())
            place_tokens(layout.map.tokens, layout, loader.token_types(ruleset.game), attempts[-1])
    problems.extend(min(attempts, key=lambda found: len([*found]), default=Problems()))


def _check_tokens(tree: Mapping, path: Path, loader: Loader, problems: Problems) -> None:
    if _is_held_back(*value_of(tree, "game"), loader, problems):
        return
    if file := read_tokens_file(tree, problems):
        loader.token_types(known_games()[file.game]).extended(file.written("types"), problems)


def _check_game(tree: Mapping, path: Path, loader: Loader, problems: Problems) -> None:
    games = known_games()
    if game := games.get(path.stem.lower()):
        read_box(loader.patched(tree, path, problems), loader.token_types(game), problems)
    elif not _is_held_back(path.stem, tree.place, loader, problems):
        hint = suggestion(path.stem, games)
        problems.error(tree.place, f"a game's file is named after the game; {hint}")


def _check_lesson(tree: Mapping, path: Path, loader: Loader, problems: Problems) -> None:
    if (lesson := read_lesson(tree, loader, problems)) and _may_play(lesson.scenario, problems):
        check_solutions(lesson, problems)


def _check_challenge(tree: Mapping, path: Path, loader: Loader, problems: Problems) -> None:
    challenge = read_challenge(tree, loader, problems)
    if challenge and _may_play(challenge.scenario, problems):
        prove(challenge, problems)


def _may_play(scenario: Scenario, problems: Problems) -> bool:
    if waiting := scenario.track.waiting:
        problems.warning(scenario.file.place("track"), f"it was not played; {untrusted(waiting)}")
    return not waiting


CHECKS: dict[str, Callable[[Mapping, Path, Loader, Problems], object]] = {
    "track": _check_track,
    "scenario": lambda tree, path, loader, problems: read_scenario(tree, loader, problems),
    "map": _check_map,
    "tokens": _check_tokens,
    "game": _check_game,
    "mod": _check_mod,
    "patch": _check_patch,
    "cup": lambda tree, path, loader, problems: read_cup(tree, loader, problems),
    "lesson": _check_lesson,
    "challenge": _check_challenge,
    "theme": lambda tree, path, loader, problems: read_theme(tree, loader.library, problems),
    "language": lambda tree, path, loader, problems: read_language(tree, problems),
}
# With a wrong `kind`, these still say what the file is, so that its other faults are found too.
_TELLTALE_KEYS = {
    "ruleset": "track",
    "layout": "map",
    "solution": "challenge",
    "steps": "lesson",
    "track": "scenario",
}
