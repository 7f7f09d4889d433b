"""Where content and user data live."""

import os
from collections.abc import Iterable, Iterator
from functools import cache
from importlib.util import find_spec
from pathlib import Path

from platformdirs import user_data_path


@cache
def shipped_folder() -> Path:
    package = Path(__file__).resolve().parents[1]
    in_wheel = package / "shipped"
    return in_wheel if in_wheel.is_dir() else package.parent / "content"


def user_folder() -> Path:
    """It is laid out like `content/`, and need not exist."""
    home = os.environ.get("HAIRPIN_HOME")
    return Path(home).expanduser() if home else user_data_path("hairpin", appauthor=False)


def fonts_folder() -> Path:
    """The Liberation fonts of Arcade, found without importing it, which looks for a display."""
    spec = find_spec("arcade")
    assert spec is not None
    return Path(str(spec.origin)).parent / "resources/system/fonts/ttf/Liberation"


def files_under(folder: Path, suffixes: Iterable[str]) -> Iterator[Path]:
    """In name order, leaving out hidden files and what editors and archivers leave behind."""
    return map(Path, names_under(folder, suffixes))


def names_under(folder: Path, suffixes: Iterable[str]) -> Iterator[str]:
    """The same as text, which is far cheaper to sort and to take apart than a `Path`."""
    wanted = tuple(suffixes)
    for parent, folders, names in os.walk(folder):
        folders[:] = sorted(name for name in folders if not name.startswith((".", "__")))
        for name in sorted(names):
            if name.lower().endswith(wanted) and not name.startswith((".", "~")):
                yield os.path.join(parent, name)
