"""Runs trusted Python from the bytes that were trusted. No .pyc file is read or written."""

import hashlib
import sys
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from importlib import import_module
from importlib.abc import Loader, MetaPathFinder
from importlib.machinery import ModuleSpec
from pathlib import PurePosixPath
from types import ModuleType
from typing import Any, NamedTuple

from game.engine.faults import CODE_FILES, FAILURES, ScriptFault, cause_of, place_of
from game.engine.layouts import LAYOUTS
from game.engine.rules.actions import Action
from game.engine.rules.chance import Chance
from game.engine.rules.events import Event, collecting_events
from game.engine.rules.named_bots import NAMED_BOTS, NamedBot, collecting_bots
from game.engine.rules.questions import answering
from game.engine.rules.ruleset import RULESETS, Bot, Ruleset, register
from game.engine.rules.track import Track
from game.engine.scripts.script import Script
from game.engine.scripts.time_limit import time_limit
from game.formats.problems import Place
from game.mods.folder import Python


def _print_aside(*values: object, **options: Any) -> None:
    """A mod's `print` goes to standard error, since with --json the output holds nothing else."""
    print(*values, **{"file": sys.stderr, **options})


class _Importer(MetaPathFinder, Loader):
    """Each version of each mod is a package of its own, so relative imports work."""

    def __init__(self) -> None:
        self.sources: dict[str, tuple[str, bytes]] = {}
        self.packages: set[str] = set()
        self.offered: dict[str, tuple[Python, str | None]] = {}
        self.events: defaultdict[str, list[type[Event]]] = defaultdict(list)
        self.bots: defaultdict[str, dict[str, NamedBot]] = defaultdict(dict)

    def offer(self, python: Python, mod: str | None) -> str:
        """Make the code importable, and return the name of its package."""
        package = _package_of(python)
        self.offered[package] = python, mod
        for name, code in python.files.items():
            module, file = _module_name(package, name), str(python.folder / name)
            self.sources[module], CODE_FILES[file] = (file, code), mod
            parts = module.split(".")
            depth = len(parts) + name.endswith("/__init__.py")
            self.packages.update(".".join(parts[:end]) for end in range(1, depth))
        if self not in sys.meta_path:
            sys.meta_path.insert(0, self)
        return package

    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        if name in self.sources or name in self.packages:
            return ModuleSpec(name, self, is_package=name in self.packages)
        return None

    def exec_module(self, module: ModuleType) -> None:
        if module.__name__ in self.sources:
            module.__file__, code = self.sources[module.__name__]
            vars(module)["print"] = _print_aside
            package = module.__name__.partition(".")[0]
            with collecting_events(self.events[package]), collecting_bots(self.bots[package]):
                exec(compile(code, module.__file__, "exec", dont_inherit=True), vars(module))


_IMPORTER = _Importer()
# What each package registered when it ran, since a module runs only once.
_RULESETS_OF: dict[str, list[Ruleset]] = {}
_BOTS_OF: dict[str, dict[str, NamedBot]] = {}


def _package_of(python: Python) -> str:
    identity = ascii((str(python.folder), python.fingerprint)).encode()
    return f"hairpin_mod_{hashlib.sha256(identity).hexdigest()[:16]}"


def events_of(python: Python) -> list[type[Event]]:
    return _IMPORTER.events[_package_of(python)]


def bots_of(python: Python) -> dict[str, NamedBot]:
    declared = _BOTS_OF.get(_package_of(python), {}).items()
    return {id: replace(bot, decide=partial(_in_time, bot.decide)) for id, bot in declared}


def _in_time(decide: Bot, view: Any, seat: int, chance: Chance) -> Action:
    with time_limit():
        return decide(view, seat, chance)


def _module_name(package: str, file: str) -> str:
    parts = PurePosixPath(file.removesuffix(".py").removesuffix("/__init__")).parts
    return ".".join([package, *(part.replace(".", "-") for part in parts)])


@contextmanager
def _registers_restored() -> Iterator[None]:
    rulesets, layouts = dict(RULESETS), dict(LAYOUTS)
    try:
        yield
    finally:
        RULESETS.clear()
        RULESETS.update(rulesets)
        LAYOUTS.clear()
        LAYOUTS.update(layouts)


def _run(python: Python, package: str, file: str, script: str | None = None) -> ModuleType:
    try:
        with time_limit():
            return import_module(_module_name(package, file))
    except FAILURES as error:
        place = place_of(error) or Place(str(python.folder / file))
        cause = cause_of(error).replace(f"{package}.", "").replace(package, ".")
        raise ScriptFault(place, cause, script) from error


def run_main(python: Python, mod: str) -> list[Ruleset]:
    """The rulesets that a mod's `script` registers, yet to be adopted. Raises `ScriptFault`."""
    package = _IMPORTER.offer(python, mod)
    if python.main and package not in _RULESETS_OF:
        before = dict(RULESETS)
        with _registers_restored():
            try:
                _run(python, package, python.main)
            except ScriptFault:
                for name in [name for name in sys.modules if name.startswith(package)]:
                    del sys.modules[name]
                raise
            _RULESETS_OF[package] = [r for r in RULESETS.values() if before.get(r.id) is not r]
        _BOTS_OF[package] = dict(_IMPORTER.bots[package])
        for ruleset in _RULESETS_OF[package]:
            vars(ruleset)["_defined_events"] = events_of(python)
    return _RULESETS_OF.get(package, [])


def script_class(python: Python, mod: str | None, file: str, script: str) -> type[Script]:
    """The one subclass of `Script` that the file defines. Raises `ScriptFault`."""
    with _registers_restored():
        module = _run(python, _IMPORTER.offer(python, mod), file, script)
    found = {
        value
        for value in vars(module).values()
        if isinstance(value, type) and value.__module__ == module.__name__
        if issubclass(value, Script)
    }
    if len(found) != 1:
        cause = f"{len(found)} subclasses of Script in one file; define exactly one"
        raise ScriptFault(Place(str(python.folder / file)), cause, script)
    return found.pop()


class Origin(NamedTuple):
    """The code behind a track, as it was when it was trusted, for another process to run."""

    main: tuple[Python, str | None] | None
    """The mod that registered the ruleset, unless it is a shipped one."""
    scripts: dict[str, tuple[Python, str | None, str]]
    """By id: its code, its mod and its file."""

    @classmethod
    def of(cls, track: Track) -> "Origin":
        offered, scripts = _IMPORTER.offered, {}
        mains = (p for p, rulesets in _RULESETS_OF.items() if track.ruleset in rulesets)
        for id, kind in track.scripts.items():
            if kind and (package := kind.__module__.partition(".")[0]) in offered:
                python, mod = offered[package]
                file = next(f for f in python.files if _module_name(package, f) == kind.__module__)
                scripts[id] = python, mod, file
        return cls(offered.get(next(mains, "")), scripts)

    def run(self) -> dict[str, type[Script]]:
        """Register the ruleset, and return the scripts. Raises `ScriptFault`."""
        if self.main:
            for ruleset in run_main(self.main[0], str(self.main[1])):
                register(ruleset)
        return {id: script_class(*where, id) for id, where in self.scripts.items()}


class BotOrigin(NamedTuple):
    """Like `Origin`, for a mod's bot."""

    python: Python
    player: str

    @classmethod
    def of(cls, player: str) -> "BotOrigin":
        return cls(ADOPTED.bot_code[player.partition("/")[0]], player)

    def run(self) -> Bot:
        mod, _, id = self.player.partition("/")
        run_main(self.python, mod)
        return answering(bots_of(self.python)[id])


class Adopted:
    """The rulesets and bots of mods that are in the register now. They can be taken out again."""

    def __init__(self) -> None:
        self.providers: dict[str, str] = {}
        self.bot_code: dict[str, Python] = {}
        """By mod."""
        self._layouts: dict[str, str] = {}

    def adopt(self, rulesets: Sequence[Ruleset], python: Python, mod: str) -> None:
        """All of them, or none. Raises `ScriptFault`."""
        for ruleset in rulesets:
            if clash := self._clash(ruleset):
                self.withdraw(mod)
                place = Place(str(python.folder / str(python.main)))
                raise ScriptFault(place, f"a name that is taken: {clash}; choose another")
            if ruleset.layout.name not in LAYOUTS:
                self._layouts[ruleset.layout.name] = mod
            self.providers[ruleset.id] = mod
            register(ruleset)
        self.bot_code[mod] = python
        NAMED_BOTS.update({f"{mod}/{id}": bot for id, bot in bots_of(python).items()})

    def _clash(self, ruleset: Ruleset) -> str | None:
        for other in RULESETS.values():
            owner = f'the mod "{self.providers[other.id]}"' if other.id in self.providers else None
            for what, name, taken in (
                ("ruleset", other.id, other.id == ruleset.id),
                ("game", other.game.id, other.game.id == ruleset.game.id),
                ("layout", other.layout.name, other.layout.name == ruleset.layout.name),
            ):
                shared = what != "ruleset" and getattr(other, what) is getattr(ruleset, what)
                if taken and not shared:
                    return f'{owner or "Hairpin"} has the {what} "{name}"'
        return None

    def withdraw(self, mod: str | None = None) -> None:
        """One mod's rulesets, layouts and bots, or every mod's."""
        for id in [id for id in NAMED_BOTS if mod in (None, id.partition("/")[0])]:
            del NAMED_BOTS[id]
        for owners, known in ((self.providers, RULESETS), (self._layouts, LAYOUTS)):
            for name in [name for name, owner in owners.items() if mod in (None, owner)]:
                del owners[name]
                known.pop(name, None)


ADOPTED = Adopted()
