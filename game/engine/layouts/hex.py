"""A board of hexes, with walls and one-way jumps on their edges."""

import re
from collections import Counter
from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from game.engine.geometry import Point, Rect, between
from game.engine.layouts import Layout
from game.engine.layouts.hex_frame import HexFrame
from game.engine.layouts.hex_grid import (
    HEX_RADIUS,
    HEX_WIDTH,
    ROW_HEIGHT,
    Edge,
    Hex,
    angle_of,
    centre_of,
    hex_at,
    neighbour,
    neighbours,
    opposite,
)
from game.engine.layouts.hex_map import MOST_ACROSS, Ground, HexMap, HexSpot, Terrain
from game.engine.scene.nodes import Node
from game.formats.kinds.tokens import Side
from game.formats.model import Model
from game.formats.problems import Place, Problems
from game.words import listed

MARGIN = 10.0


class _At(Model):
    at: HexSpot


class _Row(NamedTuple):
    """A line of `rows` that has hexes."""

    marks: str
    """Its characters, less the spaces."""
    line: int


class HexLayout(Layout[HexMap]):
    """A node with a `side` covers two hexes: `at`, and its neighbour on that side."""

    name = "hex"
    map_model = HexMap
    position_model = _At
    child_frame = HexFrame
    token_size = HEX_WIDTH * 0.9
    default_theme, theme_section = "countryside", "hex"
    scenery_unit, scenery_scale = HEX_WIDTH, 0.75

    def __init__(self, map_file: HexMap) -> None:
        super().__init__(map_file)
        # Only counted here, so that a map past the limit is refused before it costs anything.
        lengths = Counter(filter(None, map(len, re.sub(r"[^\S\n]", "", map_file.rows).split("\n"))))
        self._row_count = lengths.total()
        self._row_length = lengths.most_common(1)[0][0] if lengths else 0
        self.columns = min(self._row_length, MOST_ACROSS)
        self.rows = min(self._row_count, MOST_ACROSS)
        self.legend = {".": Ground(terrain="road"), "#": Ground(terrain="barrier")}
        self.legend.update(map_file.legend)

    @cached_property
    def _lines(self) -> list[_Row]:
        if max(self._row_length, self._row_count) > MOST_ACROSS:
            return []
        lines = enumerate(self._texts)
        return [_Row(marks, line) for line, text in lines if (marks := "".join(text.split()))]

    @cached_property
    def characters(self) -> dict[Hex, str]:
        """The legend's key for every hex. Faults read as road, so that they cause no others."""
        columns, legend = self.columns, self.legend
        rows = [row.marks for row in self._lines] or [""] * self.rows
        return {
            (column, row): mark if mark in legend else "."
            for row, marks in enumerate(rows)
            for column, mark in enumerate(marks[:columns].ljust(columns, "."))
        }

    @cached_property
    def terrains(self) -> dict[Hex, Terrain]:
        """Every hex on the board, row by row."""
        return {at: self.legend[character].terrain for at, character in self.characters.items()}

    @cached_property
    def walls(self) -> frozenset[Edge]:
        """Each wall twice, once from either hex."""
        near = [(wall.at, wall.side) for wall in self.map.walls]
        return frozenset([*near, *((neighbour(at, side), opposite(side)) for at, side in near)])

    @cached_property
    def jumps(self) -> frozenset[Edge]:
        """Each jump once, from the hex that it leads out of."""
        return frozenset((jump.at, jump.side) for jump in self.map.jumps)

    def __contains__(self, at: Hex) -> bool:
        return 0 <= at[0] < self.columns and 0 <= at[1] < self.rows

    def terrain(self, at: Hex) -> Terrain | None:
        """None off the board."""
        return self.terrains.get(at)

    def on_rim(self, at: Hex) -> bool:
        """Whether this hex touches the board's edge."""
        return any(near not in self for near in neighbours(at))

    def has_wall(self, at: Hex, side: Side) -> bool:
        return (at, side) in self.walls

    def jumps_out(self, at: Hex, side: Side) -> bool:
        """Whether leaving `at` through `side` goes over a jump, the way its arrow points."""
        return (at, side) in self.jumps

    def jumps_in(self, at: Hex, side: Side) -> bool:
        """Whether leaving `at` through `side` meets a jump from the wrong side."""
        return (neighbour(at, side), opposite(side)) in self.jumps

    @cached_property
    def bounds(self) -> Rect:
        far = ((self.columns - 0.5) * HEX_WIDTH, -(self.rows - 1) * ROW_HEIGHT)
        return Rect.enclosing([(0, 0), far]).inset(-HEX_WIDTH / 2 - MARGIN, -HEX_RADIUS - MARGIN)

    def point(self, at: Hex) -> Point:
        return centre_of(at)

    def nearest(self, point: Point) -> Hex:
        column, row = hex_at(point)
        return max(0, min(column, self.columns - 1)), max(0, min(row, self.rows - 1))

    def position_at(self, point: Point) -> Hex | None:
        at = hex_at(point)
        return at if at in self else None

    def pose(self, node: Node) -> tuple[Point, float]:
        if node.side is None:
            return centre_of(node.at), node.angle
        front = neighbour(node.at, node.side)
        return between(centre_of(node.at), centre_of(front), 0.5), angle_of(node.side)

    def size_of(self, node: Node) -> tuple[float, float]:
        length = self.token_size + (HEX_WIDTH if node.side else 0)
        return node.template.look.size or (length, self.token_size)

    def off_board(self, at: Hex) -> str | None:
        if at in self:
            return None
        if not self.rows:
            return f"{list(at)} is off the board, which has no hexes; fill in the map's rows"
        columns, rows = self.columns - 1, self.rows - 1
        return (
            f"{list(at)} is off the board; "
            f"use a column from 0 to {columns} and a row from 0 to {rows}"
        )

    def images(self) -> Iterator[tuple[str, Place]]:
        for ground in self.map.legend.values():
            if ground.scatter:
                yield from ground.scatter.named()

    def check(self, problems: Problems) -> None:
        self._check_legend(problems)
        if not self.rows or (self.rows == 1 and "\n" not in self.map.rows):
            fault = "only one row" if self.rows else "no hexes"
            message = f'the map has {fault}; write "rows: |" and then lines such as ". . # ."'
            problems.error(self.map.place("rows"), message)
        elif max(self._row_length, self._row_count) > MOST_ACROSS:
            size = f"the map is {self._row_length} by {self._row_count} hexes"
            problems.error(self.map.place("rows"), f"{size}; the limit is {MOST_ACROSS} each way")
        else:
            self._check_rows(problems)
            self._check_places(problems)

    def _place_of(self, row: _Row, column: int) -> Place:
        text = self._texts[row.line]
        starts = [index for index, mark in enumerate(text) if not mark.isspace()]
        return self.map.place_in_text("rows", row.line, starts[column])

    @cached_property
    def _texts(self) -> list[str]:
        return self.map.rows.split("\n")

    def _check_legend(self, problems: Problems) -> None:
        for key in self.map.legend:
            if len(key) != 1 or key.isspace():
                message = f'"{key}" cannot stand for a hex; use one character that is not a space'
                problems.error(self.map.place("legend", key), message)

    def _check_rows(self, problems: Problems) -> None:
        choices = listed((f'"{character}"' for character in self.legend), "or")
        for row, line in enumerate(self._lines):
            marks = line.marks
            if extra := len(marks) - self.columns:
                mend = f"remove {extra}" if extra > 0 else f"add {-extra}"
                message = f"row {row} has {len(marks)} hexes, not {self.columns}; {mend}"
                problems.error(self._place_of(line, min(len(marks) - 1, self.columns)), message)
            for character in set(marks) - self.legend.keys():
                message = f'unknown character "{character}"; use {choices}, or add it to "legend"'
                problems.error(self._place_of(line, marks.index(character)), message)

    def _check_places(self, problems: Problems) -> None:
        for placed in (*self.map.walls, *self.map.jumps):
            if reason := self.off_board(placed.at):
                problems.error(placed.place("at"), reason)
        for jump in self.map.jumps:
            if jump.at not in self:
                continue
            if neighbour(jump.at, jump.side) not in self:
                message = "this jump leads off the board; use a side that has a hex beyond it"
                problems.error(jump.place("side"), message)
            elif self.has_wall(jump.at, jump.side):
                problems.error(jump.place(), "this edge has a wall and a jump; remove one of them")
            elif self.jumps_in(jump.at, jump.side):
                problems.error(jump.place(), "two jumps face each other here; remove one of them")
