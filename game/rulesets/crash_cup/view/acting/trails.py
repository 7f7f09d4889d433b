"""What a flick leaves on the table: its tyre tracks, and the line along which it was aimed."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from game.api import Canvas, Point, geometry, palette, tr
from game.api.crash_cup.events import CarFlicked
from game.rulesets.crash_cup.view import marks

# The distance of each tyre from the car's middle, and its width, in millimetres.
AXLE, TYRE = 9.0, 4.5
FADING = (1, 0.85, 0.65, 0.45, 0.25)
SHORTEST_AIM, LONGEST_AIM = 70, 260
# A smaller wobble, in degrees, is not worth a word.
NOTICEABLE = 1.5


@dataclass
class Trail:
    flick: CarFlicked
    colour: str
    way: list[Point]
    """So far."""

    @property
    def strayed(self) -> float:
        """Degrees to the left of the aim."""
        aimed = self.flick.aimed
        return geometry.turn_between(aimed[0], self.flick.angle) if aimed else 0

    def extend(self, at: Point) -> None:
        """A straight run is kept as its two ends."""
        way = self.way
        if math.dist(way[-1], at) < 1:
            return
        if way[1:] and math.dist(way[-1], geometry.nearest_on_segment(way[-1], way[-2], at)) < 0.15:
            way.pop()
        way.append(at)

    def draw(self, canvas: Canvas, opacity: float = 1) -> None:
        """Ever shorter stretches lie over each other, so that it fades towards where it began."""
        rubber = palette.faded(self.colour, 0.17 * opacity)
        for share in FADING if self.way[1:] else ():
            canvas.lines(_tyre_tracks(_last_of(self.way, share)), stroke=rubber, width=TYRE)

    def draw_aim(self, canvas: Canvas, pixel: float) -> None:
        """The line that was aimed along, and by how much the wobble turned the car from it."""
        if not (self.flick.aimed and self.way[1:] and self.strayed):
            return
        start, angle = self.way[0], self.flick.aimed[0]
        run = min(LONGEST_AIM, max(SHORTEST_AIM, math.dist(start, self.way[1])))
        tip = geometry.towards(start, angle, run)
        head, dash = marks.chevron(tip, angle, 8 * pixel), (6 * pixel, 6 * pixel)
        for colour, width in ((palette.WHITE, 4), (palette.INK, 1.8)):
            canvas.line([start, tip], stroke=colour, width=width * pixel, dash=dash)
            canvas.line(head, stroke=colour, width=width * pixel)
        if abs(self.strayed) >= NOTICEABLE:
            aside = angle - math.copysign(90, self.strayed)
            at = geometry.towards(geometry.between(start, tip, 0.4), aside, AXLE + 12 * pixel)
            words = tr("Wobble {degrees}°", degrees=round(abs(self.strayed)))
            upright = (angle + 90) % 180 - 90
            canvas.label(words, at, 13 * pixel, outline=palette.WHITE, angle=upright)


def _last_of(way: Sequence[Point], share: float) -> Sequence[Point]:
    skipped = (1 - share) * sum(math.dist(*stretch) for stretch in pairwise(way))
    for index, (start, end) in enumerate(pairwise(way), 1):
        if skipped < (length := math.dist(start, end)):
            return [geometry.between(start, end, skipped / length), *way[index:]]
        skipped -= length
    return ()


def _tyre_tracks(way: Sequence[Point]) -> list[list[Point]]:
    """A pair of lines for each stretch between two bounces."""
    tracks: list[list[Point]] = []
    for side in (90, -90):
        heading = math.inf
        for start, end in pairwise(way):
            before, heading = heading, geometry.bearing(start, end)
            if before == math.inf or abs(geometry.turn_between(before, heading)) > 25:
                tracks.append([geometry.towards(start, heading + side, AXLE)])
            tracks[-1].append(geometry.towards(end, heading + side, AXLE))
    return tracks
