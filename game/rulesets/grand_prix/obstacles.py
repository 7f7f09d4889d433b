"""Where the movable obstacles may go."""

from collections.abc import Collection, Iterable

from game.api import Scene, Track, tr
from game.rulesets.grand_prix.roads import racing_squares
from game.rulesets.grand_prix.squares import kept_clear


def obstacles_in(scene: Scene) -> dict[int, str]:
    """Each obstacle's node, by square."""
    return {
        node.at: name
        for name, node in scene.nodes.items()
        if "blocks" in (traits := node.template.traits) and traits["blocks"] and node.at is not None
    }


def _free_squares(track: Track) -> list[int]:
    clear = kept_clear(track)
    return [square for square in racing_squares(track.layout) if square not in clear]


def open_squares(track: Track, taken: Iterable[int]) -> list[int]:
    """The squares before the finish line that keep their distance from every obstacle."""
    gap = track.rules.obstacle_gap
    near = {square + step for square in taken for step in range(-gap, gap + 1)}
    return [square for square in track.derived(_free_squares) if square not in near]


def why_no_obstacle(track: Track, taken: Iterable[int], square: int) -> str | None:
    if square not in racing_squares(track.layout):
        return tr("An obstacle goes between the start and the finish line.")
    if square not in track.derived(_free_squares):
        return tr("That square must stay clear.")
    if square not in open_squares(track, taken):
        return tr("That is too close to another obstacle.")
    return None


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
