"""All that keeps a part of a mod from working: files that are ignored, or that cannot be used."""

import re
from collections.abc import Iterator
from pathlib import Path

from game.content.documents import value_of
from game.content.images import check_picture_file
from game.content.library import SOUND_SUFFIXES, Library, ModFolder
from game.content.loader import Loader
from game.content.sounds import check_sound
from game.formats.model import folded
from game.formats.problems import Place, Problems
from game.formats.reader import SUFFIXES, read_file
from game.mods.folder import Mod, files_of

# Maps and scenarios are left out: a path finds them anywhere.
_HOMES = {
    "track": "tracks",
    "tokens": "tokens",
    "game": "games",
    "patch": "patches",
    "cup": "cups",
    "lesson": "lessons",
    "challenge": "challenges",
    "language": "languages",
}
_TEXT = (*SUFFIXES, ".txt", ".json", "")
OTHER_PICTURES = (".gif", ".bmp", ".tif", ".tiff", ".tga", ".avif", ".heic", ".svgz", ".jfif")
_OTHER_SOUNDS = (".flac", ".m4a", ".aac", ".aif", ".aiff", ".opus", ".wma", ".oga", ".mid")
# What a name in a legacy encoding turns into when nothing tells which.
_GARBLED = re.compile("[\u2500-\u259f\u2310-\u2321\ufffd\udc80-\udcff]")


def review(mod: Mod, loader: Loader) -> Problems:
    """What waits for trust, or for the mod to be switched on, is not judged."""
    problems, folder = Problems(), ModFolder(mod.id, mod.folder)
    own = Library([], [folder])
    for path in files_of(mod.folder, Problems()):
        for message in _remarks(path, folder, own):
            problems.warning(Place(str(path)), message)
    for path in own.files("sounds").values():
        check_sound(path, problems)
    for path in own.files("art").values():
        check_picture_file(path, problems)
    if loader.library.mod_at(mod.folder) and not loader.awaits_trust(mod.folder):
        for entry in map(loader.entry, own.files("tracks").values()):
            problems.extend(() if entry.other_kind else entry.problems)
    return problems


def _remarks(path: Path, mod: ModFolder, own: Library) -> Iterator[str]:
    suffix, ignored = path.suffix.lower(), "this file is ignored"

    def lies_in(kind: str) -> bool:
        return path.is_relative_to(mod.content(kind))

    def move(kind: str) -> str:
        return f"{ignored}; move it into {mod.content(kind).relative_to(mod.folder).as_posix()}/"

    if _GARBLED.search(str(path.relative_to(mod.folder))):
        yield (
            "this name was garbled by a legacy encoding, such as GBK, Shift JIS or CP866; "
            "zip the mod with UTF-8 names, as `hairpin mods pack` does"
        )
    if suffix in OTHER_PICTURES and lies_in("art"):
        yield f"{ignored}; save it as SVG, PNG, JPEG or WebP"
    elif suffix in _OTHER_SOUNDS and lies_in("sounds"):
        yield f"{ignored}; save it as WAV, Ogg Vorbis or MP3"
    elif suffix in SOUND_SUFFIXES and not lies_in("sounds"):
        yield move("sounds")
    elif suffix in _TEXT and (home := _HOMES.get(_kind_of(path))):
        # Tracks also serve as starters, and as the grounds of lessons, challenges and scenarios.
        serves = any(map(lies_in, ("starters", "lessons", "challenges"))) or _is_by_scenarios(
            path, mod
        )
        if suffix not in SUFFIXES:
            yield f'{ignored}; end its name in ".yaml"'
        elif not lies_in(home) and not (home == "tracks" and serves):
            yield move(home)
        elif lies_in(home) and path not in own.files(home).values():
            yield f'{ignored}: another has its id, or its name starts with "~" or "__"; rename it'


def _is_by_scenarios(path: Path, mod: ModFolder) -> bool:
    return path.relative_to(mod.folder).parts[0].lower() in ("scenarios", "tests")


def _kind_of(path: Path) -> str:
    tree = read_file(path, Problems())
    return str(folded(value_of(tree, "kind")[0])) if tree else ""
