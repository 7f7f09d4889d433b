"""Decides which Python may run. Only the user grants trust: never a mod, a track or a save."""

import re
from collections.abc import Iterable, Sequence
from pathlib import Path

from game.content.code import Code
from game.content.library import real
from game.engine.rules.events import Event
from game.engine.rules.track import source_of
from game.engine.scripts.script import Script
from game.formats import limits
from game.mods.folder import Mod, Python
from game.mods.order import ancestors
from game.mods.records import read_records
from game.mods.running import ADOPTED, events_of, run_main, script_class

NOT_SANDBOXED = "Trusted code is not sandboxed: it can do all that you can on this computer."


def loose_python(path: Path) -> Python | None:
    """A script that is in no mod. It stands alone: it cannot import its neighbours."""
    try:
        if path.suffix != ".py" or not path.is_file() or path.stat().st_size > limits.FILE_BYTES:
            return None
        return Python(path.parent, {path.name: path.read_bytes()})
    except (OSError, ValueError):
        return None


class TrustedCode(Code):
    def __init__(self, vouched: Iterable[str] = ()) -> None:
        self.mods: dict[str, Mod] = {}
        """Those that are loaded, in order."""
        self.vouched = set(vouched)
        """Sources trusted with `--trust`: for this run, however their code changes in it."""
        self.named: list[Path] = []
        """The files and folders that `--trust` was given for."""
        self._recorded = read_records().trusted
        self._loose: dict[str, Python | None] = {}

    def python(self, source: str) -> Python | None:
        if source in self.mods:
            return self.mods[source].python
        # A save can name any path, and opening one on a network would send the user's login.
        known = source in self.vouched or source in self._recorded
        local = Path(source).is_absolute() and not re.match(r"[\\/]{2}", source)
        if source not in self._loose and (local or (known and source.endswith(".py"))):
            self._loose[source] = loose_python(Path(source))
        return self._loose.get(source)

    def is_present(self, source: str) -> bool:
        return self.python(source) is not None

    def is_trusted(self, source: str) -> bool:
        if source not in self.vouched and source not in self._recorded:
            return False
        python = self.python(source)
        return python is not None and self.trusts(source, python)

    def trusts(self, source: str, python: Python) -> bool:
        return source in self.vouched or self._recorded.get(source) == python.fingerprint

    def was_trusted(self, source: str) -> bool:
        """Whether some version of it is on record."""
        return source in self._recorded

    def vouch(self, sources: Iterable[str], file: Path) -> bool:
        new = {source for source in sources if not self.is_trusted(source)}
        if not new or not any(real(file).is_relative_to(named) for named in self.named):
            return False
        self.vouched |= new
        self.activate()
        return True

    def activate(self) -> None:
        """Make the register hold the rulesets of these mods, and of no others."""
        ADOPTED.withdraw()
        for mod in self.mods.values():
            self.start(mod)

    def start(self, mod: Mod) -> None:
        """Run a loaded mod's `script`, if it may run. Raises `ScriptFault`."""
        if mod.python.main and mod.id not in self.held_back():
            ADOPTED.adopt(run_main(mod.python, mod.id), mod.python, mod.id)

    def script(self, id: str) -> type[Script] | None:
        source = source_of(id)
        python = self.python(source) if self.is_trusted(source) else None
        if python is None:
            return None
        mod = source if source in self.mods else None
        file = id.partition("/")[2] if mod else Path(id).name
        return script_class(python, mod, file, id) if file in python.files else None

    def events(self, source: str) -> Sequence[type[Event]]:
        python = self.python(source)
        return events_of(python) if python else ()

    def provider(self, ruleset: str) -> str | None:
        return ADOPTED.providers.get(ruleset)

    def needed_by(self, mod: str) -> list[str]:
        if mod not in self.mods:
            return []
        ids = [mod, *ancestors(self.mods[mod], self.mods, required=True)]
        return [id for id in ids if id in self.mods and self.mods[id].python.main]

    def held_back(self) -> list[str]:
        scripted = (id for id, mod in self.mods.items() if mod.python.main)
        return [id for id in scripted if not all(map(self.is_trusted, self.needed_by(id)))]
