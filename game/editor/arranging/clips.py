"""Copied things. On the clipboard they are YAML, so they can go to another track or window."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import chain
from string import ascii_letters
from typing import Any

from game.editor.arranging.motions import Motion, carried
from game.editor.board.things import Thing, Things
from game.editor.text.changes import Add, Change, Put, Steps, data_of, expected, value_at
from game.editor.workbench import Workbench
from game.engine.layouts.hex import HexLayout
from game.engine.layouts.hex_grid import Hex
from game.formats.model import folded
from game.formats.problems import BadInput
from game.formats.yaml_writing import after_key
from game.words import tr

LONGEST_CLIP = 1_000_000
LEGEND = ("map", "legend")


@dataclass(frozen=True)
class Clip:
    things: Sequence[Thing]
    ground: dict[Hex, str] = field(default_factory=dict)
    needs: dict[Steps, Any] = field(default_factory=dict)
    """Token types and entries of the legend, for a track that lacks them."""

    @classmethod
    def of(cls, bench: Workbench) -> "Clip":
        """Of what is selected, all that a track can have more than one of."""
        things, layout = bench.things, bench.things.layout
        copied = [thing for thing in bench.chosen if thing.field.many and things.is_loose(thing)]
        ground = (
            {at: layout.characters[at] for at in bench.hexes}
            if isinstance(layout, HexLayout)
            else {}
        )
        needs: dict[Steps, Any] = {}
        wanted: list[Steps] = [(*LEGEND, mark) for mark in sorted(set(ground.values()))]
        wanted += [("token_types", str(t.part("type"))) for t in copied if t.field.is_token]
        for path in wanted:
            if path not in needs and (value := things.draft.value(path)) is not None:
                needs[path] = value
                if path[0] == "token_types":
                    wanted += [("token_types", name) for name in _types_named_in(value)]
        return cls(copied, ground, needs)

    @classmethod
    def read(cls, text: str, things: Things) -> "Clip":
        """Raises `BadInput`."""
        data = data_of(text) if len(text) < LONGEST_CLIP else None
        if value_at(data, ("kind",)) != "clip":
            raise BadInput(tr("There is nothing to paste. Select something, and copy it."))
        if value_at(data, ("layout",)) != things.layout.name:
            raise BadInput(tr("What was copied belongs on another kind of board."))
        found = [
            thing
            for path, kind in things.places()
            if kind.many and isinstance(values := value_at(data, path), list)
            for value in values
            if (thing := things.thing((*path, -1), kind, value))
        ]
        hexes = value_at(data, ("ground",)) if isinstance(things.layout, HexLayout) else None
        ground = {}
        for entry in hexes if isinstance(hexes, list) else ():
            match entry:
                case [int(column), int(row), str(mark)] if len(mark.strip()) == 1 == len(mark):
                    ground[column, row] = mark
        needs = {
            (*path, key): value
            for path in (("token_types",), LEGEND)
            if isinstance(entries := value_at(data, path), dict)
            for key, value in entries.items()
        }
        if not (found or ground):
            raise BadInput(tr("This game has no place for what was copied."))
        return cls(found, ground, needs).in_letters_of(things)

    def in_letters_of(self, things: Things) -> "Clip":
        """Where this map's legend has another use for a letter, the ground gets a free one."""
        legend = things.draft.value(LEGEND)
        if not isinstance(legend, dict):
            return self
        needs, letters = dict(self.needs), {}
        taken = {*legend, *self.ground.values()}
        for path, entry in self.needs.items():
            if path[:2] == LEGEND and legend.get(path[-1], entry) != entry:
                alike = (mark for mark, own in legend.items() if own == entry)
                free = (mark for mark in ascii_letters if mark not in taken)
                letters[path[-1]] = letter = next(chain(alike, free), str(path[-1]))
                needs[*LEGEND, letter] = needs.pop(path)
                taken.add(letter)
        ground = {at: letters.get(mark, mark) for at, mark in self.ground.items()}
        return Clip(self.things, ground, needs)

    def text(self, things: Things) -> str:
        data: dict[str, Any] = {"kind": "clip", "layout": things.layout.name}
        for path, value in self.needs.items():
            data = expected(data, Put(path, value))
        for path in dict.fromkeys(thing.path[:-1] for thing in self.things):
            values = [thing.value for thing in self.things if thing.path[:-1] == path]
            data = expected(data, Put(path, values))
        if self.ground:
            data["ground"] = [[*at, mark] for at, mark in sorted(self.ground.items())]
        return "".join(f"{key}:{after_key(value, 0, chr(10))}\n" for key, value in data.items())

    def __bool__(self) -> bool:
        return bool(self.things or self.ground)

    def values(self, bench: Workbench, motion: Motion) -> Iterator[tuple[Steps, Thing, Any]]:
        """For each copy, its path, the thing that it copies, and its value."""
        ends = {path: bench.next_path(path)[-1] for path in {t.path[:-1] for t in self.things}}
        for thing in self.things:
            value, items = carried(bench.things, thing, motion), thing.path[:-1]
            if isinstance(value, dict):  # a name is for one node only
                value = {key: part for key, part in value.items() if folded(key) != "name"}
            yield (*items, ends[items]), thing, value
            ends[items] = int(ends[items]) + 1

    def hexes(self, things: Things, motion: Motion) -> dict[Hex, str]:
        moved = ((motion.hex(at), mark) for at, mark in self.ground.items())
        return {at: mark for at, mark in moved if not things.layout.off_board(at)}

    def put_down(self, bench: Workbench, motion: Motion) -> None:
        """Add the copies as one step of undo, and select them."""
        draft, values = bench.things.draft, list(self.values(bench, motion))
        lacking = (path for path in self.needs if draft.value(path) is None)
        changes: list[Change] = [Put(path, self.needs[path]) for path in lacking]
        changes += [Add(path[:-1], value) for path, _, value in values]
        hexes = self.hexes(bench.things, motion)
        bench.change(changes, [path for path, _, _ in values], hexes, select_hexes=hexes)


def _types_named_in(value: Any) -> Iterator[str]:
    if isinstance(value, dict):
        yield from (str(value[key]) for key in ("type", "extends") if key in value)
    if isinstance(value, dict | list):
        for part in value.values() if isinstance(value, dict) else value:
            yield from _types_named_in(part)
