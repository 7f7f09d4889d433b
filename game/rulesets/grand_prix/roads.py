"""The ways along a road that may fork."""

from game.api import PathLayout

Way = tuple[int, ...]
"""The squares of a drive, from where the car stands to where it would end."""


def ways_from(layout: PathLayout, square: int, distance: int) -> dict[int, Way]:
    """By the square that each ends on, straight on first. A way stops where the road does."""
    found: dict[int, Way] = {square: (square,)}
    for _ in range(distance):
        longer: dict[int, Way] = {}
        for end, way in found.items():
            for onward in layout.ahead(end):
                longer.setdefault(onward, (*way, onward))
            if end == layout.last:
                longer.setdefault(end, way)
        found = longer
    return found


def straight_on(layout: PathLayout, square: int, distance: int) -> Way:
    """The way that turns into no fork."""
    way = [square]
    while len(way) <= distance and (onward := layout.ahead(way[-1])):
        way.append(onward[0])
    return tuple(way)


def square_from(layout: PathLayout, square: int, distance: int) -> int:
    """So many squares straight on, or below 0 back, as far as the road goes."""
    for _ in range(min(-distance, len(layout.squares))):
        square = layout.behind(square)
    return straight_on(layout, square, distance)[-1]


def passes_a_fork(layout: PathLayout, way: Way) -> bool:
    return any(len(layout.ahead(square)) > 1 for square in way[:-1])


def racing_squares(layout: PathLayout) -> list[int]:
    """Those between the start and the finish line, the forks' included."""
    return sorted(at for at in layout.squares if 0 < layout.progress(at) <= layout.map.squares)


def squares_to_go(layout: PathLayout) -> dict[int, int]:
    """From each square to the end of the run-off, by the shortest way."""
    to_go: dict[int, int] = {}
    for square in sorted(layout.squares, key=layout.progress, reverse=True):
        to_go[square] = min((to_go[onward] + 1 for onward in layout.ahead(square)), default=0)
    return to_go
