"""Cars and marks on the road."""

from game.api import Animation, Canvas, PathLayout, Piece, Point, animation, palette

CAR_SIZE = (52, 31.2)


def _offsets(square: float, seat: int) -> tuple[float, float]:
    """On the start, cars stand in a staggered grid: squares back, and millimetres to the left."""
    return (seat * 0.52 - 0.04, 14.5 - 29 * (seat % 2)) if square == 0 else (0, 0)


def stand(layout: PathLayout, square: float, seat: int) -> tuple[Point, float]:
    back, aside = _offsets(square, seat)
    return layout.along(layout.distance_to(square - back), aside)


def drive_along(
    car: Piece,
    layout: PathLayout,
    seat: int,
    start: float,
    end: float,
    seconds: float,
    spin: float = 0,
) -> Animation:
    (back, aside), (end_back, end_aside) = _offsets(start, seat), _offsets(end, seat)
    for share in map(animation.eased, animation.over(seconds)):
        square = (start - back) * (1 - share) + (end - end_back) * share
        car.at, heading = layout.along(
            layout.distance_to(square), aside * (1 - share) + end_aside * share
        )
        car.angle, car.scale = heading + spin * share, 1 + 0.5 * share * (1 - share)
        yield


def mark_square(canvas: Canvas, layout: PathLayout, square: int, colour: str) -> None:
    outline = layout.outline(layout.distance_to(square - 0.5), layout.distance_to(square + 0.5))
    canvas.polygon(outline, stroke=palette.WHITE, width=8)
    canvas.polygon(outline, fill=palette.faded(colour, 0.25), stroke=colour, width=4.5)
