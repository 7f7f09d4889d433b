"""Prints a stunt ring on an arena's floor. Its paint is thin, so that any theme shows through."""

from game.api import Canvas, Point, Track, geometry, palette
from game.rulesets.crash_cup.arena.floor import Arena
from game.rulesets.crash_cup.view.marks import arc

LARGEST, SMALLEST, KERBS = 190, 50, 36
PAINT = palette.faded(palette.WHITE, 0.6)


def decorate_arena(canvas: Canvas, track: Track) -> None:
    arena = track.derived(Arena)
    banners, middle = arena.obstacles[: len(track.layout.map.banners)], arena.centre
    room = [banner.distance(middle) - 30 for banner in banners]
    radius = min(LARGEST, arena.box.width / 3, arena.box.height / 3, *room)
    # A print of the track's own would lie under it, or over it.
    if radius < SMALLEST or any(
        node.template.body is None and not node.template.children for node in track.scene()
    ):
        return
    canvas.circle(middle, radius, fill=palette.faded(palette.INK, 0.07))
    for parity, colour in enumerate((PAINT, palette.faded(palette.ACCENT, 0.4))):
        angles = (360 * index / KERBS for index in range(parity, KERBS, 2))
        canvas.area((_kerb(middle, radius, angle) for angle in angles), fill=colour)
    canvas.circle(middle, radius * 0.78, stroke=PAINT, width=3, dash=(14, 14))
    for size, colour in ((0.34, palette.ACCENT), (0.26, palette.GOLD), (0.13, palette.WHITE)):
        lengths = (radius * size * (1, 0.62, 0.85, 0.62)[index % 4] for index in range(24))
        spikes = [geometry.towards(middle, 15 * n, length) for n, length in enumerate(lengths)]
        canvas.polygon(spikes, fill=palette.faded(colour, 0.4))


def _kerb(middle: Point, radius: float, angle: float) -> list[Point]:
    outer, inner = (arc(middle, radius * share, angle, 180 / KERBS)[::12] for share in (1, 0.93))
    return [*outer, *inner[::-1]]
