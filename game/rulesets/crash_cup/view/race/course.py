"""Paints a race course on the table: the starting area, the chequered line and the way round."""

from game.api import Canvas, Point, Rect, Track, geometry, palette, tr
from game.rulesets.crash_cup.race.course import Course, Gate
from game.rulesets.crash_cup.view.marks import chevron

CHEQUER = 10
MOST_CHEQUERS = 100
PAINT = "#fffdf6c8"
# It keeps the paint in sight on a pale floor.
EDGE = palette.faded(palette.INK, 0.35)


def decorate_race(canvas: Canvas, track: Track) -> None:
    course = track.derived(Course)
    line = course.gates[0]
    front = _between_banners(line)
    area = [*front, *(geometry.towards(end, line.angle, -course.depth) for end in front[::-1])]
    canvas.polygon(area, fill=palette.faded(palette.WHITE, 0.4), stroke=PAINT, width=2, dash=(7, 7))
    middle = Rect.enclosing(area).centre
    upright = (line.angle % 180) - 90
    size = min(26, line.width / 6, course.depth / 3)
    canvas.label(tr("START"), middle, size, palette.faded(palette.INK, 0.35), angle=upright)
    _paint_chequers(canvas, line)
    _paint_arrow(canvas, geometry.towards(line.middle, line.angle, 48), line.angle)
    for number, gate in enumerate(course.gates[1:], 1):
        _paint_gate(canvas, gate, number)


def _paint_gate(canvas: Canvas, gate: Gate, number: int) -> None:
    """A broad band across the lane. Dots or a thin line would look like a path to follow."""
    left, right = _between_banners(gate)
    corners = ((left, 7), (right, 7), (right, -7), (left, -7))
    band = [geometry.towards(end, gate.angle, ahead) for end, ahead in corners]
    canvas.polygon(band, fill=palette.faded(PAINT, 0.5), stroke=EDGE, width=1)
    _paint_arrow(canvas, gate.middle, gate.angle)
    for at in posts_of(gate):
        canvas.circle(at, 11, fill=PAINT, stroke=EDGE, width=1.5)
        canvas.label(str(number), at, 15, palette.SOFT_INK)


def posts_of(gate: Gate) -> list[Point]:
    """Where its number is painted."""
    return _between_banners(gate, 20)


def _between_banners(gate: Gate, short: float = 9) -> list[Point]:
    """A little short of its ends, so that paint does not run over what stands there."""
    share = min(0.25, short / (gate.width or 1))
    return [geometry.between(gate.left, gate.right, s) for s in (share, 1 - share)]


def _paint_arrow(canvas: Canvas, at: Point, angle: float) -> None:
    marks = [chevron(geometry.towards(at, angle, ahead), angle, 24) for ahead in (-11, 11)]
    canvas.lines(marks, stroke=EDGE, width=10)
    canvas.lines(marks, stroke=PAINT, width=7)


def _paint_chequers(canvas: Canvas, line: Gate) -> None:
    left, right = _between_banners(line)
    count = min(MOST_CHEQUERS, max(2, round(line.width / CHEQUER)))

    def patch(column: int, row: int, columns: int = 1, rows: int = 1) -> list[Point]:
        corners = ((0, 0), (columns, 0), (columns, rows), (0, rows))
        feet = ((geometry.between(left, right, (column + x) / count), row + y) for x, y in corners)
        return [geometry.towards(foot, line.angle, ahead * CHEQUER) for foot, ahead in feet]

    canvas.polygon(patch(0, -1, count, 2), fill=palette.WHITE, stroke=palette.INK, width=1)
    canvas.area([patch(column, -(column % 2)) for column in range(count)], fill=palette.INK)
