from dataclasses import dataclass
from itertools import count
from textwrap import dedent

import pytest

from game.cli import main
from game.mods.loading import ModLoader
from tests.mods.samples import manifest


@pytest.fixture
def make_mod(tmp_path):
    """Writes a mod: its id, its files by path, and further keys of its manifest."""
    numbers = count()

    def make(id, files=None, **keys):
        folder = tmp_path / f"folder-{next(numbers)}"
        for name, text in {"mod.yaml": manifest(id, **keys), **(files or {})}.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_text(dedent(text).lstrip("\n"), encoding="utf-8")
        return folder

    return make


@dataclass
class Ran:
    code: int
    out: str
    err: str


@pytest.fixture
def run(capsys, monkeypatch):
    """Runs the command in this process. `list` leaves out the shipped tracks, which are slow."""

    def entries(loader):
        paths = loader.library.files("tracks").values()
        return [loader.entry(path) for path in paths if loader.library.mod_at(path)]

    monkeypatch.setattr(ModLoader, "entries", entries)

    def run(*arguments):
        with pytest.raises(SystemExit) as ending:
            main(list(map(str, arguments)))
        return Ran(ending.value.code, *capsys.readouterr())

    return run


@pytest.fixture
def tripwire(tmp_path):
    """A line of Python that leaves a mark, and a way to see if it has run."""

    class Tripwire:
        mark = tmp_path / "it-ran"
        code = f"open({str(mark)!r}, 'a').close()\n"

        @property
        def ran(self):
            return self.mark.exists()

    return Tripwire()
