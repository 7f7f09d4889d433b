"""A body with no image, drawn in its true shape, with a sign of how it moves."""

from functools import lru_cache

from game.art import palette
from game.art.canvas import Canvas
from game.engine.geometry import Point, Rect, towards
from game.formats.kinds.bodies import Body
from game.formats.kinds.looks import Look
from game.formats.kinds.tokens import TokenType

# Millimetres.
EDGE, PIN, CHEVRON = 1.6, 4.5, 14


class Silhouette(Look):
    """A look that carries its body, so that whatever draws looks can draw it. No file holds one."""

    body: Body

    def paint(self, canvas: Canvas, box: Rect) -> None:
        """In a box about the origin, on a canvas whose y is down."""
        body, (length, width) = self.body, self.body.extent
        across, down = box.width / length, box.height / width
        unit = min(across, down)
        edge = min(EDGE, min(length, width) / 6) * unit
        inner = box.inset(edge / 2)

        def place(point: Point) -> Point:
            return (point[0] * inner.width / length, -point[1] * inner.height / width)

        fill = palette.faded(self.colour, 0.45) if body.sensor else self.colour
        ink = palette.darker(self.colour, 0.45) if body.sensor else palette.INK
        if body.shape == "disc":
            canvas.oval(inner, fill=fill, stroke=ink, width=edge)
        elif body.shape == "box":
            canvas.box(inner, fill=fill, stroke=ink, width=edge, rounding=edge)
        else:
            canvas.polygon(list(map(place, body.points)), fill=fill, stroke=ink, width=edge)
        signs = [list(map(place, sign)) for sign in _signs(body)]
        canvas.lines(signs, stroke=ink, width=2 * edge)
        if not body.slide and (body.hinge or body.motor):
            pin, radius = place(body.hinge or (0, 0)), min(PIN, min(length, width) / 2.5) * unit
            canvas.circle(pin, radius, fill=palette.GOLD, stroke=palette.INK, width=edge * 0.7)


def look_of(kind: TokenType) -> Look:
    """A plain disc stays a counter, as on any other board."""
    body = kind.body
    if kind.look.image or body is None:
        return kind.look
    plain = body.shape == "disc" and not (body.hinge or body.motor or _signs(body))
    return kind.look if plain else _silhouette(kind.look, body)


@lru_cache(maxsize=512)
def _silhouette(look: Look, body: Body) -> Silhouette:
    return Silhouette.model_construct(**dict(look), body=body)


def _signs(body: Body) -> list[list[Point]]:
    """Chevrons that point the way in which it moves things, or slides."""
    length, width = body.extent
    size = min(CHEVRON, min(length, width) / 3.5)
    arrows: list[tuple[Point, float]] = []
    if body.pull:
        ring = min(length, width) / 3
        arrows += [(towards((0, 0), a, ring), a + 180 * (body.pull > 0)) for a in range(0, 360, 60)]
        size = min(size, ring / 3)
    elif body.push or body.launch:
        arrows += [((length * share, 0), 180 * (body.push < 0)) for share in (-0.22, 0, 0.22)]
        size = min(size, length / 5)
    elif body.slide:
        arrows += [((length / 4, 0), 0), ((-length / 4, 0), 180)]
    tips = ((towards(at, angle, size * 0.35), angle) for at, angle in arrows)
    return [[towards(tip, a + 135, size), tip, towards(tip, a - 135, size)] for tip, a in tips]
