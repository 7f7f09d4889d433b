"""Puts mods in the order that they declare. Folders' names have no say."""

from collections.abc import Mapping, Sequence
from graphlib import CycleError, TopologicalSorter
from itertools import pairwise

from game.mods.folder import Mod


def load_order(mods: Sequence[Mod]) -> list[Mod]:
    """The usable mods, each after those that it names, and otherwise by id."""
    while True:
        usable = {mod.id: mod for mod in mods if mod.usable}
        graph = {id: [e for e in _earlier(mod) if e in usable] for id, mod in usable.items()}
        sorter = TopologicalSorter(graph)
        try:
            sorter.prepare()
            break
        except CycleError as error:
            _set_aside_cycle(error.args[1][::-1], usable)
    order: list[Mod] = []
    while ready := sorted(sorter.get_ready()):
        order += (usable[id] for id in ready)
        sorter.done(*ready)
    return order


def _earlier(mod: Mod) -> list[str]:
    return [*mod.file.requires, *mod.file.after]


def _set_aside_cycle(cycle: list[str], mods: Mapping[str, Mod]) -> None:
    message = f"these mods wait for each other in a cycle: {' -> '.join(cycle)}"
    for id, awaited in pairwise(cycle):
        key = "requires" if awaited in mods[id].file.requires else "after"
        mods[id].problems.error(mods[id].file.place(key), f"{message}; remove one of the links")


def check_requirements(mod: Mod, mods: Mapping[str, Mod]) -> None:
    for index, id in enumerate(mod.file.requires):
        if id not in mods:
            lack = "is not installed; install it"
        elif not mods[id].enabled:
            lack = f"is disabled; turn it on with: hairpin mods enable {id}"
        elif not mods[id].usable:
            lack = "was set aside; mend that one first"
        else:
            continue
        message = f'the mod "{mod.id}" requires "{id}", which {lack}'
        mod.problems.error(mod.file.place("requires", index), message)


def ancestors(mod: Mod, mods: Mapping[str, Mod], *, required: bool = False) -> list[str]:
    """The ids that it follows, directly or not; with `required`, only those that it requires."""
    found = [mod.id]
    for id in found:
        if id in mods:
            named = mods[id].file.requires if required else _earlier(mods[id])
            found += (other for other in dict.fromkeys(named) if other not in found)
    return found[1:]
