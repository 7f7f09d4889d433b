"""Choosing what a chip is played on, with the pointer or the keys."""

import math
from dataclasses import dataclass

from game.api import Canvas, Piece, Point, palette
from game.api.crash_cup import Target
from game.api.crash_cup.actions import PlayChip
from game.rulesets.crash_cup.view.aiming.placing import FORGIVENESS

STEP_KEYS = {"right": 1, "down": 1, "left": -1, "up": -1}


@dataclass
class ChipAim:
    spots: list[tuple[PlayChip, Point]]
    """Each way to play the chip, and where on the table it is offered."""
    pointer: Point | None
    """Where the pointer last was. While it rests there, the keys choose."""
    index: int = 0

    @property
    def action(self) -> PlayChip:
        return self.spots[self.index][0]

    def point_at(self, point: Point, pixel: float) -> bool:
        """Choose the nearest target, if one is near."""
        gap, index = min((math.dist(at, point), i) for i, (_, at) in enumerate(self.spots))
        near = gap <= 15 + FORGIVENESS * pixel
        self.index = index if near else self.index
        return near

    def step(self, key: str) -> None:
        self.index = (self.index + STEP_KEYS[key]) % len(self.spots)

    def draw(self, canvas: Canvas, pointer: Point | None, pixel: float) -> None:
        if pointer and pointer != self.pointer:
            self.pointer = pointer
            self.point_at(pointer, pixel)
        for index, (_, at) in enumerate(self.spots):
            draw_target(canvas, at, pixel, chosen=index == self.index)


def place_of(target: Target, pieces: dict[str, Piece], own_car: str) -> Point:
    """Playing a chip on nothing is offered at the player's own car."""
    return target if isinstance(target, tuple) else pieces.get(target or "", pieces[own_car]).at


def draw_target(canvas: Canvas, at: Point, pixel: float, *, chosen: bool) -> None:
    radius, dash = 15 + (10 if chosen else 6) * pixel, None if chosen else (4 * pixel, 7 * pixel)
    glow = palette.faded(palette.GOLD, 0.35) if chosen else None
    canvas.circle(at, radius, fill=glow, stroke=palette.INK, width=5.5 * pixel, dash=dash)
    canvas.circle(at, radius, stroke=palette.GOLD, width=3 * pixel, dash=dash)
