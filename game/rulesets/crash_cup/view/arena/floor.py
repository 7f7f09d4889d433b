"""Prints a stunt ring on an arena's floor, if that would otherwise be bare."""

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
    if radius < SMALLEST or _has_a_print(track):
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


def _has_a_print(track: Track) -> bool:
    """The theme's, which the default theme has; a background; or a token that is only a picture."""
    dressing, kinds = track.layout.dressing, (token.template for token in track.tokens)
    table = dressing.theme and dressing.theme.table
    themed = not track.layout.map.surface and (not table or table.arena_image)
    return bool(themed or dressing.shown() or any(not (k.body or k.children) for k in kinds))


def _kerb(middle: Point, radius: float, angle: float) -> list[Point]:
    outer, inner = (arc(middle, radius * share, angle, 180 / KERBS)[::12] for share in (1, 0.93))
    return [*outer, *inner[::-1]]
