"""Loads the content with its mods. A mod that fails is set aside, and the rest load."""

import os
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Literal
from weakref import WeakKeyDictionary

from game.content.library import Library, ModFolder, real
from game.content.loader import Loader
from game.engine.faults import ScriptFault
from game.engine.rules.track import Track, untrusted
from game.formats.model import folded
from game.formats.problems import BadInput, Place, Problems
from game.mods.conflicts import conflicts
from game.mods.finding import find_mods, mods_folder
from game.mods.folder import MANIFEST, Mod, mod_around
from game.mods.order import ancestors, check_requirements, load_order
from game.mods.records import read_records, records_damage, records_file
from game.mods.running import ADOPTED
from game.mods.trial import harm
from game.mods.trust import TrustedCode

Status = Literal["enabled", "disabled", "untrusted", "broken"]


@dataclass(frozen=True)
class Launch:
    """What the command line said about mods."""

    folders: tuple[str, ...] = ()
    """Mods to load as well as the installed ones."""
    trust: bool = False
    """Trust, for this run, those mods, the `names`, and the code that they need."""
    names: tuple[str, ...] = ()
    """The tracks, files and folders that the command is about."""
    no_others: bool = False
    """Leave out the installed mods that those do not require."""


class ModLoader(Loader):
    """Making one replaces, in the register, the rulesets of the mods of the one before."""

    code: TrustedCode

    def __init__(
        self, launch: Launch, roots: Sequence[Path] | None = None, vouched: Iterable[str] = ()
    ) -> None:
        self.launch = launch
        self.mods = {mod.id: mod for mod in find_mods(map(Path, launch.folders))}
        """Every mod that was found, loaded or not."""
        self.damage = records_damage()
        """What is wrong with the record of which mods are on."""
        disabled = read_records().disabled
        for mod in self.mods.values():
            mod.enabled = mod.origin == "given" or mod.id not in disabled
        if launch.no_others:
            given = [mod for mod in self.mods.values() if mod.origin == "given"]
            ids = (i for m in given for i in (m.id, *ancestors(m, self.mods, required=True)))
            self.mods = {id: self.mods[id] for id in ids if id in self.mods}
        super().__init__(Library(roots), TrustedCode(vouched))
        ADOPTED.withdraw()
        for mod in self.mods.values():
            if launch.trust and mod.origin == "given":
                self.code.vouched |= {mod.id, *ancestors(mod, self.mods, required=True)}
        for mod in load_order(list(self.mods.values())):
            self._load(mod)
        self._watch()
        if launch.trust:
            find = self.library.find
            self.code.named = [real(find("tracks", n, Path()) or Path(n)) for n in launch.names]
        if len(self.library.mods) > 1:
            for id, problem in conflicts(self):
                self.mods[id].problems.extend([problem])

    def _load(self, mod: Mod) -> None:
        check_requirements(mod, self.mods)
        if not mod.usable:
            return
        self.code.mods[mod.id] = mod
        library = self._library_with(mod)
        try:
            self.code.start(mod)
            trial = Loader(self.library, self.code), Loader(library, self.code)
            mod.problems.extend(harm(library.mods[-1], *trial))
        except ScriptFault as fault:
            mod.problems.extend([fault.problem])
        if mod.usable:
            self.library = library
        else:
            del self.code.mods[mod.id]
            ADOPTED.withdraw(mod.id)

    def _library_with(self, mod: Mod) -> Library:
        folder = ModFolder(mod.id, mod.folder, frozenset(ancestors(mod, self.mods)))
        return Library(self.library.roots, [*self.library.mods, folder])

    def _watch(self) -> None:
        watched = self.library.watched
        watched |= {mods_folder(), records_file()}
        for mod in self.mods.values():
            watched |= {mod.folder / name for name in (MANIFEST, *mod.python.files)}
            watched |= {Path(problem.place.file) for problem in mod.problems.errors}

    def reloaded(self) -> "ModLoader":
        loader = ModLoader(self.launch, self.library.roots, self.code.vouched)
        loader.library.watched |= self.library.watched
        return loader

    def track(self, reference: str | Path, problems: Problems | None = None) -> Track:
        id, slash, _ = folded(str(reference)).partition("/")
        mod = self.mods.get(id) if slash else None
        if mod and not mod.usable and not self.library.find("tracks", str(reference), Path()):
            why = f"is disabled; turn it on with: hairpin mods enable {id}"
            why = "is set aside; mend its errors first" if mod.enabled else why
            raise BadInput(f'error: the mod "{id}" {why}')
        return super().track(reference, problems)

    def mod_in(self, folder: Path) -> Mod | None:
        return next((mod for mod in self.mods.values() if mod.folder == real(folder)), None)

    def admit(self, folder: Path) -> None:
        """Take in the data of a mod that was set aside, so that its files can be checked."""
        if (mod := self.mod_in(folder)) and self.library.mod_at(folder) is None:
            self.library = self._library_with(mod)
            self.code.mods[mod.id] = replace(mod, python=replace(mod.python, main=None))
            self._forget()

    def status(self, mod: Mod) -> Status:
        if not mod.usable:
            return "broken" if mod.enabled else "disabled"
        unsure = mod.python.files and not self.code.is_trusted(mod.id)
        return "untrusted" if unsure else "enabled"

    def mod_problems(self, mod: Mod) -> Problems:
        """What the user should hear about a mod that is switched on."""
        problems = Problems(mod.problems if mod.enabled else ())
        if self.damage and not mod.enabled:
            problems.extend([self.damage])
        elif self.status(mod) == "broken":
            message = f'the mod "{mod.id}" is set aside for its errors; mend or disable it'
            problems.warning(Place(str(mod.folder / MANIFEST)), message)
        elif self.status(mod) == "untrusted" and mod.python.main:
            advice = untrusted([mod.id], flag_helps=mod.origin == "given")
            problems.warning(mod.file.place("script"), advice)
        return problems


_AROUND: WeakKeyDictionary[Loader, dict[Path, ModLoader]] = WeakKeyDictionary()


def load_mods(launch: Launch | None = None) -> ModLoader:
    """The shipped rulesets must be registered first."""
    return ModLoader(launch or Launch())


def with_mods(loader: Loader) -> ModLoader:
    return loader if isinstance(loader, ModLoader) else ModLoader(Launch(), loader.library.roots)


def around(loader: Loader, path: Path) -> Loader:
    """A loader that sees a file as the mod that it lies in would, even if that mod is broken."""
    folder = mod_around(path)
    if folder is None:
        if isinstance(loader, ModLoader):
            loader.code.activate()
        return loader
    seen = _AROUND.setdefault(loader, {})
    if folder not in seen:
        launch = loader.launch if isinstance(loader, ModLoader) else Launch()
        launch = replace(launch, folders=(*launch.folders, os.fspath(folder)))
        seen[folder] = ModLoader(launch, loader.library.roots)
        seen[folder].admit(folder)
    seen[folder].code.activate()
    return seen[folder]
