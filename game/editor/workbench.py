"""The open track with its selection, and what can be done to the things on its board."""

import re
from collections import Counter
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence

from game.editor.board.members import Member, liveliest, members_of
from game.editor.board.things import ROUTE, Thing, Things
from game.editor.copying import with_own_map
from game.editor.document import Document
from game.editor.draft import Draft
from game.editor.habits import Habits
from game.editor.text.changes import Change, Put, Remove, Steps, changed, data_of, value_at
from game.editor.text.rows import painted
from game.engine.geometry import bearing
from game.engine.layouts import hex_grid
from game.engine.layouts.hex import HexLayout
from game.engine.layouts.hex_grid import Hex
from game.engine.layouts.table import TableLayout
from game.formats.kinds.tokens import TokenType
from game.formats.problems import BadInput
from game.words import tr

TURN = 15
"""Degrees for each press of a key."""
# How near, in the HUD's units, the pointer must be to a thing to pick it up.
REACH = 9
CHECK_AFTER = 0.4
"""Seconds without a stroke of the brush."""


def _has_hex(layout: object, at: Hex) -> bool:
    return isinstance(layout, HexLayout) and at in layout


class Workbench:
    def __init__(self, document: Document, ask_for_map: Callable[[Callable[[], None]], None]):
        self.document = document
        self.ask_for_map = ask_for_map
        """Asks whether the track may take its own copy of a shared map, and calls back if so."""
        self.paths: list[Steps] = []
        """Of the things that are selected."""
        self.hexes: frozenset[Hex] = frozenset()
        """The painted hexes that are selected with them."""
        self.habits = Habits()
        self.shift = False
        """Whether Shift was down at the last click."""
        self.tuning = False
        """Whether the settings are those of a token's body or children, not of its place."""
        self.part: tuple[str, ...] | None = None
        """The names that lead to the child being tuned."""
        self.notice: str | None = None
        """The outcome of the last thing done, if it needs saying."""
        self.follow_ups: list[Callable[[Draft, Draft], Sequence[Change]]] = []
        """From the drafts before and after a change, each says what else must change with it."""
        self.pixel = 1.0
        """The millimetres that one unit of the HUD covers."""
        self._things: Things | None = None
        self._rested = 0.0

    @property
    def shown(self) -> Things | None:
        """The last version that had a board, if there has been one."""
        draft = self.document.draft
        if draft.layout and (self._things is None or self._things.draft is not draft):
            self._things = Things(draft)
            self.hexes = frozenset(at for at in self.hexes if _has_hex(draft.layout, at))
        return self._things

    @property
    def things(self) -> Things:
        assert self.shown is not None
        return self.shown

    @property
    def editable(self) -> bool:
        return self.document.draft.layout is not None

    @property
    def reach(self) -> float:
        return REACH * self.pixel

    @property
    def selected(self) -> Steps | None:
        """The path of the thing that is selected, if it is the only one."""
        return self.paths[0] if len(self.paths) == 1 and not self.hexes else None

    @selected.setter
    def selected(self, path: Steps | None) -> None:
        self.paths, self.hexes = [path] if path else [], frozenset()

    @property
    def chosen(self) -> list[Thing]:
        """All the things that are selected."""
        found = map(self.things.at_path, self.paths) if self.editable else ()
        return [thing for thing in found if thing]

    @property
    def selection(self) -> Thing | None:
        return self.things.at_path(self.selected) if self.editable else None

    def tally(self, things: Iterable[Thing]) -> Counter[str]:
        """How many there are of each kind, and of selected hexes."""
        counts = Counter(thing.title if thing.piece else tr(thing.field.noun) for thing in things)
        return counts + Counter({tr("Painted hex"): len(self.hexes)})

    def can_tune(self, thing: Thing) -> bool:
        on_table = isinstance(self.things.layout, TableLayout)
        return len(thing.family) > 1 or bool(on_table and thing.node and thing.node.template.body)

    @property
    def member(self) -> Member | None:
        """The selected token, or the child of it, that is being tuned."""
        thing = self.selection
        if not (self.tuning and thing and self.can_tune(thing)):
            return None
        members = members_of(thing)
        return next((each for each in members if each.names == self.part), liveliest(members))

    def turn_step(self, kind: TokenType | None) -> int:
        """The degrees that a token of this type turns by at a time; 0 if it has no angle here."""
        if isinstance(self.things.layout, TableLayout):
            return TURN
        return 60 if isinstance(self.things.layout, HexLayout) and kind and kind.children else 0

    def change(
        self,
        changes: Sequence[Change],
        select: Steps | list[Steps] | None,
        hexes: Mapping[Hex, str] | None = None,
        select_hexes: Collection[Hex] = (),
    ) -> None:
        """Make these changes and paint these hexes as one step of undo, and select by path."""

        def edit(text: str) -> str:
            return painted(changed(text, changes), hexes) if hexes else changed(text, changes)

        route = self.things.route
        if not (changes or hexes):
            return
        if route and not route.is_written and any(c.path[:2] == ROUTE for c in changes):
            changes = [Put(ROUTE, route.route), *changes]
        on_map = bool(hexes) or any(change.path[0] == "map" for change in changes)
        self.rewrite(edit, select, on_map=on_map, select_hexes=select_hexes)

    def rewrite(
        self,
        edit: Callable[[str], str],
        select: Steps | list[Steps] | None,
        *,
        on_map: bool,
        check_later: bool = False,
        select_hexes: Collection[Hex] = (),
    ) -> None:
        def carry_out() -> None:
            document = self.document
            try:
                text = edit(with_own_map(base) if on_map else base.text)
                draft = document.drafted(text, check_later=check_later and not base.map_path)
                if more := [c for follow in self.follow_ups for c in follow(base, draft)]:
                    draft = document.drafted(changed(text, more))
            except BadInput as refusal:
                self.notice = str(refusal)
                return
            if draft.layout is None:
                self.notice = tr("Not changed: {cause}.", cause=draft.problems.errors[0].message)
                return
            document.edit(draft)
            self._rested = 0.0
            self.paths = select if isinstance(select, list) else [select] if select else []
            self.hexes, self.notice = frozenset(select_hexes), None

        base = self.document.draft
        if not self.editable:
            return
        if on_map and base.map_path:
            self.ask_for_map(carry_out)
        else:
            carry_out()

    def catch_up(self, seconds: float) -> bool:
        """Run the checks that were put off, once the author pauses. True if any were."""
        self._rested += seconds
        draft = self.document.draft
        if draft.last_checked is draft or self._rested < CHECK_AFTER:
            return False
        self.document.draft = draft.checked
        return True

    def next_path(self, path: Steps) -> Steps:
        """Where an item added to this list will be."""
        items = self.things.draft.value(path)
        return (*path, len(items) if isinstance(items, list) else 0)

    def set(self, path: Steps, value: object) -> None:
        """None removes the key, which brings back its default."""
        self.change([Remove(path) if value is None else Put(path, value)], self.selected)

    def delete(self, thing: Thing) -> None:
        route = self.things.route
        if route and thing.path[:2] == ROUTE and len(route.route) <= 2:
            self.notice = tr("A road needs two ends.")
        else:
            self.change([Remove(thing.path)], None)

    def turned(self, thing: Thing, steps: int) -> Put | None:
        """The change that turns a thing clockwise, or None if it cannot turn."""
        parts = thing.field.parts
        key = "side" if thing.part("side") else "facing" if "facing" in parts else "angle"
        if key not in parts:
            return None
        now, path = thing.part(key), (*thing.path, key)
        if parts[key].kind == "choice":
            if now not in hex_grid.SIDES or set(parts[key].choices) != set(hex_grid.SIDES):
                return Put(path, parts[key].first_value())
            along = hex_grid.side_towards(*thing.grips.values()) if thing.field.is_line else None
            side = hex_grid.turned(now, steps)
            lengthwise = along is not None and side in (along, hex_grid.opposite(along))
            return Put(path, hex_grid.turned(side, steps) if lengthwise else side)
        now = now if isinstance(now, int | float) else None
        if thing.field.is_line:
            across = bearing(*thing.points) - 90 if now is None else now + 180
            return Put(path, round(across) % 360)
        step = self.turn_step(thing.template) if thing.field.is_token else TURN
        return Put(path, ((now or 0) - steps * step) % 360) if step else None

    def turn(self, thing: Thing, steps: int) -> None:
        if change := self.turned(thing, steps):
            self.change([change], thing.path)

    def neighbour_in_list(self, thing: Thing, step: int) -> Steps | None:
        *items, index = thing.path
        if not isinstance(index, int) or index + step < 0:
            return None
        other = (*items, index + step)
        return other if self.things.draft.value(other) is not None else None

    def swap(self, thing: Thing, other: Steps) -> None:
        """Change the order in which two gates are driven."""
        value = self.things.draft.value(other)
        self.change([Put(thing.path, value), Put(other, thing.value)], other)

    def typed(self, text: str, *, bracketed: bool) -> object:
        """What typed text stands for, read as a file would be. Raises `BadInput`."""
        spelt = text.strip()
        if bracketed and re.match(r"\[[^\[]*\]\s*,", spelt):  # several pairs
            spelt = f"[{spelt}]"
        elif bracketed and not re.match(r"\[\s*\[", spelt):
            spelt = f"[{spelt.strip('[]')}]"
        if (value := value_at(data_of(f"value: {spelt}"), ("value",))) is None:
            raise BadInput(tr('"{text}" cannot be read; type plain words or numbers.', text=text))
        return value
