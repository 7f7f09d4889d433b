"""Moves, turns and mirrors all that is selected, as one."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace

from game.editor.arranging.motions import (
    Motion,
    anchors_of,
    carried,
    held_on_board,
    is_free,
    shift_between,
)
from game.editor.board.surfaces import GRID
from game.editor.board.things import Thing, Things
from game.editor.text.changes import Change, Put
from game.editor.workbench import TURN, Workbench
from game.engine.geometry import Point, Rect
from game.engine.layouts import hex_grid
from game.engine.layouts.hex import HexLayout
from game.engine.layouts.hex_grid import Hex


@dataclass(frozen=True)
class Group:
    """A selection as it stood at one moment."""

    things: Things
    members: Sequence[Thing]
    hexes: frozenset[Hex]

    @classmethod
    def of(cls, bench: Workbench) -> "Group":
        things = bench.things
        return cls(things, list(filter(things.is_loose, bench.chosen)), bench.hexes)

    @property
    def is_free(self) -> bool:
        return is_free(self.members) and not self.hexes

    @property
    def anchors(self) -> list[Point]:
        return anchors_of(self.members, self.hexes)

    @property
    def turn_step(self) -> int:
        """0 for what stands on a road's squares, which cannot turn."""
        if not (self.members or self.hexes) or (self.things.route and not self.is_free):
            return 0
        return 60 if isinstance(self.things.layout, HexLayout) and not self.is_free else TURN

    def shifted(self, start: Point, end: Point) -> Motion:
        return shift_between(self.things, [] if self.hexes else self.members, start, end)

    def beside(self) -> Motion | None:
        """The shift to the first side on which a copy has room, clear of the group itself."""
        size = self.things.layout.token_size
        pictures = (end for t in self.members for piece in t.drawn for end in piece.corners())
        box = Rect.enclosing([*self.anchors, *pictures])
        if self.things.route and not self.is_free:
            squares = self._squares()
            span = max(squares) - min(squares) + 2
            along = (Motion((size, -size), squares=way * span) for way in (1, -1))
            return next(filter(self.fits, along), None)
        start, gap = self.turned(0).pivot, size / 4 if self.is_free else size
        wide, high = box.width + gap, box.height + gap
        ways = ((wide, 0), (0, -high), (-wide, 0), (0, high), (size, -size), (-size, size))
        motions = (self.shifted(start, (start[0] + x, start[1] + y)) for x, y in ways)
        return next((motion for motion in motions if self.held(motion) == motion), None)

    def _squares(self) -> list[int]:
        standing = (t for t in self.members if self.things.route and not t.field.is_scenery)
        return [at for thing in standing for at in thing.grips.values()]

    def turned(self, steps: int) -> Motion:
        """Clockwise, about its middle."""
        pivot = Rect.enclosing(self.anchors).centre
        if isinstance(self.things.layout, HexLayout) and not self.is_free:
            pivot = hex_grid.centre_of(hex_grid.hex_at(pivot))
        elif not self.is_free:
            pivot = (round(pivot[0] / GRID) * GRID, round(pivot[1] / GRID) * GRID)
        return self.held(Motion(turn=-steps * self.turn_step, pivot=pivot))

    def mirrored(self, *, upside_down: bool) -> Motion:
        """About its middle. On a road, the order of its squares is reversed."""
        x, y = Rect.enclosing(self.anchors).centre
        if isinstance(self.things.layout, HexLayout) and not self.is_free:
            # Hexes fall on hexes only about a row's middle, or a multiple of half their width.
            half, row = hex_grid.HEX_WIDTH / 2, hex_grid.ROW_HEIGHT
            x, y = round(x / half) * half, round(y / row) * row
        squares = self._squares()
        about = min(squares) + max(squares) if squares else 0
        upright = upside_down and not self.is_free
        return self.held(Motion((0, 0), 180 * upside_down, True, (x, y), about, upright))

    def held(self, motion: Motion) -> Motion:
        return held_on_board(self.things, motion, self.anchors, self.is_free)

    def changes(self, motion: Motion) -> list[Change]:
        return [Put(thing.path, carried(self.things, thing, motion)) for thing in self.members]

    def fits(self, motion: Motion) -> bool:
        """Whether a road has the squares that it would stand on."""
        return not any(self.things.layout.off_board(motion.square(at)) for at in self._squares())

    def ground(self, motion: Motion) -> dict[Hex, str]:
        """Its hexes, where they come to lie."""
        layout = self.things.layout
        if not isinstance(layout, HexLayout):
            return {}
        moved = {motion.hex(at): layout.characters[at] for at in self.hexes}
        if motion.mirrored:  # in every other row, the stagger pushes a whole map's rim off it
            moved |= {
                layout.nearest(layout.point(at)): moved[at] for at in moved if at not in layout
            }
        return {at: mark for at, mark in moved.items() if at in layout}

    def vacated(self) -> dict[Hex, str]:
        """Its hexes, with the ground that is commonest around them, or else on the map's rim."""
        layout = self.things.layout
        if not (isinstance(layout, HexLayout) and self.hexes):
            return {}
        around = {near for at in self.hexes for near in hex_grid.neighbours(at)} - self.hexes
        near = sorted(at for at in around if at in layout) or filter(
            layout.on_rim, layout.characters
        )
        [(commonest, _)] = Counter(layout.characters[at] for at in near).most_common(1)
        return dict.fromkeys(self.hexes, commonest)

    def move(self, bench: Workbench, motion: Motion) -> None:
        """From where it stood then, whatever an earlier move of it has done since."""
        ground, layout = self.ground(motion), self.things.layout
        was = (
            {at: layout.characters[at] for at in bench.hexes}
            if isinstance(layout, HexLayout)
            else {}
        )
        paths = [thing.path for thing in self.members]
        if self.fits(motion):
            hexes = {**was, **self.vacated(), **ground}
            bench.change(self.changes(motion), paths, hexes, select_hexes=ground)


@dataclass(frozen=True)
class Turning:
    """Turns in a row all start from where the first did, so that no rounding adds up."""

    group: Group
    steps: int = 0
    text: str = ""
    """The file after the last of them."""

    def goes_on_in(self, bench: Workbench) -> bool:
        same = [thing.path for thing in self.group.members] == [t.path for t in bench.chosen]
        return (
            same
            and self.text == bench.document.text
            and bool(bench.hexes) == bool(self.group.hexes)
        )

    def further(self, bench: Workbench, steps: int) -> "Turning":
        self.group.move(bench, self.group.turned(self.steps + steps))
        return replace(self, steps=self.steps + steps, text=bench.document.text)
