"""How cars move on a plain road, once the cards are revealed."""

from collections.abc import Container, Sequence


def driving_order(squares: Sequence[int], cards: Sequence[int], card: int, first: int) -> list[int]:
    """Who played this card: the car furthest behind first, and on the start, from seat `first`."""
    if cards.count(card) == 1:
        return [cards.index(card)]
    seats = [seat for seat, played in enumerate(cards) if played == card]
    return sorted(seats, key=lambda seat: (squares[seat], seat < first))


def square_behind(square: int, squares: Container[int], obstacles: Container[int]) -> int:
    """The nearest square behind with no car and no obstacle; with none, the start."""
    square -= 1
    while square > 0 and (square in obstacles or square in squares):
        square -= 1
    return square


def drive(squares: list[int], seat: int, target: int, obstacles: Container[int]) -> int | None:
    """Move a car to a square with no obstacle. Returns the seat that it pushes back, if any."""
    pushed = squares.index(target) if target in squares else None
    squares[seat] = target
    if pushed is not None:
        squares[pushed] = square_behind(target, squares, obstacles)
    return pushed
