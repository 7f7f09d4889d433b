"""Leaves out of a drawing what a page cannot show. A PDF would keep it all, on every page."""

from collections.abc import Iterator

from game.art.canvas import Canvas, Inset, Shape, Stroke
from game.engine.geometry import Point, Rect

Contour = tuple[Point, ...]


def cropped(canvas: Canvas, box: Rect) -> Canvas:
    """It looks the same within the box."""
    part = Canvas(y_up=canvas.y_up)
    part.strokes += _within(canvas, box)
    return part


def _within(canvas: Canvas, box: Rect) -> Iterator[Stroke]:
    for stroke in canvas.strokes:
        if not _overlap(stroke.bounds, box):
            continue
        if isinstance(stroke, Inset) and stroke.source == stroke.box:
            yield stroke._replace(canvas=cropped(stroke.canvas, box))
        elif isinstance(stroke, Shape) and stroke.contours and not stroke.style.roughness:
            near = box.inset(stroke.bounds.x - stroke.box.x - stroke.style.rounding)
            if contours := tuple(_contours_near(stroke, near)):
                yield stroke._replace(contours=contours)
        else:
            yield stroke


def _contours_near(shape: Shape, box: Rect) -> Iterator[Contour]:
    x0, y0, x1, y1 = box.x, box.y, box.right, box.bottom
    for points in shape.contours:
        # A bit for each side of the box that a point lies beyond.
        beyond = [(x < x0) | (x > x1) << 1 | (y < y0) << 2 | (y > y1) << 3 for x, y in points]
        if beyond[0] and any(all(sides & bit for sides in beyond) for bit in (1, 2, 4, 8)):
            continue
        # Dashes are measured along the whole line.
        yield points if shape.style.dash else _with_short_cuts(points, beyond)


def _with_short_cuts(points: Contour, beyond: list[int]) -> Contour:
    """A stretch that stays beyond one side of the box becomes a straight line."""
    kept, shared = [points[0]], beyond[0]
    for index in range(1, len(points) - 1):
        shared &= beyond[index]
        if not shared & beyond[index + 1]:
            kept.append(points[index])
            shared = beyond[index]
    return (*kept, points[-1]) if len(points) > 1 else points


def _overlap(a: Rect, b: Rect) -> bool:
    return a.x <= b.right and b.x <= a.right and a.y <= b.bottom and b.y <= a.bottom
