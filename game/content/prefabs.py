"""Works out the children of prefabs: nested, inherited, and changed by name."""

from collections.abc import Collection, Iterator
from typing import Any, Protocol

from game.content.child_lists import Entry, Layer, entries_of
from game.engine.rules.ruleset import RULESETS, Game
from game.formats.kinds.tokens import Child, Placement, TokenType
from game.formats.model import folded
from game.formats.problems import Place, Problems
from game.formats.tree import copied
from game.formats.validation import validate

PREFAB_NODES, PREFAB_DEPTH = 200, 8
ALL_PREFAB_NODES = 20_000  # in the types of one file, since every save holds them all


class Types(Protocol):
    game: Game
    templates: dict[str, TokenType]
    layers: dict[str, tuple[Layer, ...]]
    faults: dict[str, Problems]

    def id_placed(self, name: str, place: Place) -> str: ...

    def overridden(self, placement: Placement, problems: Problems) -> TokenType | None: ...


class _TooBig(Exception):
    """Its text says how."""


def descendants(template: TokenType) -> Iterator[Child]:
    for child in template.children:
        yield child
        yield from descendants(child.template)


class Expansion:
    """Gives prefabs their children. `stale` are the types that do not have theirs yet."""

    def __init__(self, types: Types, stale: Collection[str] = ()) -> None:
        self.types, self.stale = types, dict.fromkeys(stale)
        self._inside: list[str] = []

    def expand_all(self, problems: Problems) -> None:
        total = 0
        for id in list(self.stale):
            try:
                self._expand_type(id, 0)
            except _TooBig as excess:
                self._refuse(id, f'the prefab "{id}" {excess}')
            total += sum(1 for _ in descendants(self.types.templates[id]))
            problems.extend(self.types.faults.get(id, ()))
            if total > ALL_PREFAB_NODES:
                most = f"{ALL_PREFAB_NODES} nodes, which is the limit"
                self._refuse(id, f"the prefabs up to here have more than {most}; remove some")
                problems.extend(self.types.faults[id])
                return

    def placed(self, placement: Placement, problems: Problems) -> TokenType | None:
        """The template of a token on the board."""
        own = placement.children
        layers = () if own is None else (Layer(own, placement.place("children")),)
        try:
            return self._instance(placement, layers, 0, problems)
        except _TooBig as excess:
            problems.error(placement.place("children"), f'this "{placement.type}" {excess}')
            return None

    def _refuse(self, id: str, message: str) -> None:
        self.stale.pop(id, None)
        self.types.templates[id] = _with(self.types.templates[id], ())
        self.types.faults[id] = Problems()
        self.types.faults[id].error(self.types.layers[id][-1].place, message)

    def _expand_type(self, id: str, depth: int) -> None:
        if id not in self.stale:
            return
        found = Problems()
        children = self._children(id, self.types.layers[id], depth, found)
        del self.stale[id]
        self.types.templates[id] = _with(self.types.templates[id], children)
        self.types.faults[id] = found

    def _instance(
        self, placement: Placement, layers: tuple[Layer, ...], depth: int, problems: Problems
    ) -> TokenType | None:
        id, types = placement.type, self.types
        if id in self._inside:
            ring = " > ".join([*self._inside[self._inside.index(id) :], id])
            message = f'the prefab "{id}" contains itself ({ring}); give this child another type'
            problems.error(placement.place("type"), message)
            return None
        template = types.overridden(placement, problems)
        if template is None or not (layers or id in types.layers):
            return template
        self._expand_type(id, depth)
        faults = types.faults.get(id, Problems())
        problems.extend(faults)
        if layers and not faults.errors:
            owner = id if id in types.layers else None
            all_layers = (*types.layers.get(id, ()), *layers)
            return _with(template, self._children(owner, all_layers, depth, problems))
        return _with(template, types.templates[id].children)

    def _children(
        self, owner: str | None, layers: tuple[Layer, ...], depth: int, problems: Problems
    ) -> tuple[Child, ...]:
        deep = f"nests more than {PREFAB_DEPTH} deep, which is the limit; flatten it"
        if depth >= PREFAB_DEPTH:
            raise _TooBig(deep)
        children, count, outside = [], 0, list(self._inside)
        # Only a type's own definition can lead back to it. A placement's additions end.
        self._inside += [owner] if owner in self.stale else []
        try:
            for name, entry in entries_of(layers, problems).items():
                if child := self._child(name, entry, depth + 1, problems):
                    children.append(child)
                    count += 1 + sum(1 for _ in descendants(child.template))
                    if count > PREFAB_NODES:
                        most = f"{PREFAB_NODES} nodes, which is the limit"
                        raise _TooBig(f"expands to more than {most}; give it fewer children")
                    if _depth_of(child.template) >= PREFAB_DEPTH:
                        raise _TooBig(deep)
        finally:
            self._inside = outside
        return tuple(children)

    def _child(self, name: str, entry: Entry, depth: int, problems: Problems) -> Child | None:
        written = copied(entry.written)
        if not any(folded(key) == "at" for key in written):
            written.put("at", "", written.place, written.place)
        placed = validate(Placement, written, problems)
        if placed is None:
            return None
        id = self.types.id_placed(placed.type, placed.place("type"))
        placed = placed.model_copy(update={"type": id})
        template = self._instance(placed, entry.layers, depth, problems)
        at = self._offset(placed, problems)
        if template is None or at is None:
            return None
        return Child(
            name=name, type=id, at=at, angle=placed.angle, side=placed.side, template=template
        )

    def _offset(self, placed: Placement, problems: Problems) -> Any:
        """As the first of the game's layouts that can read it has it."""
        layouts = (r.layout for r in RULESETS.values() if r.game.id == self.types.game.id)
        written, attempts = {} if placed.at == "" else {"at": placed.at}, []
        for model in dict.fromkeys(layout.child_frame.offset_model for layout in layouts):
            attempts.append(Problems())
            typed: Any = validate(model, written, attempts[-1], placed.place("at"))
            if not attempts[-1]:
                return typed.at
        problems.extend(attempts[0] if attempts else ())
        return None


def _depth_of(template: TokenType) -> int:
    return max((1 + _depth_of(child.template) for child in template.children), default=0)


def _with(template: TokenType, children: tuple[Child, ...]) -> TokenType:
    return template.model_copy(update={"children": children})
