"""Where the movable obstacles may go."""

from collections.abc import Collection, Iterable

from game.api import Scene, Track


def obstacles_in(scene: Scene) -> dict[int, str]:
    """Each obstacle's node, by square."""
    return {node.at: node.name for node in scene.with_trait("blocks")}


def open_squares(track: Track, taken: Iterable[int]) -> list[int]:
    """The squares before the finish line that keep their distance from every obstacle."""
    gap = track.rules.obstacle_gap
    near = {square + step for square in taken for step in range(-gap, gap + 1)}
    return [square for square in range(1, track.layout.map.squares + 1) if square not in near]


def room_on(squares: Iterable[int], gap: int) -> int:
    """The most obstacles that fit on these open squares."""
    count, last = 0, -gap
    for square in squares:
        if square > last + gap:
            count, last = count + 1, square
    return count


def legal_squares(track: Track, taken: Collection[int], still_to_place: int) -> list[int]:
    """Where the next obstacle may go, leaving room for the rest."""
    gap, squares = track.rules.obstacle_gap, open_squares(track, taken)
    # One obstacle takes the room of two at most.
    if len(squares) > (gap + 1) * still_to_place or room_on(squares, gap) > still_to_place:
        return squares
    return [
        square
        for square in squares
        if room_on((s for s in squares if abs(s - square) > gap), gap) >= still_to_place - 1
    ]
