"""The price of a short cut. The fork itself needs no script: it is in the track's map."""

from game.api import on, tr
from game.api.grand_prix import CarMoved, GrandPrixScript


class TollGate(GrandPrixScript):
    back_to: int
    """Where a driver who will not queue must turn round to."""

    @on(CarMoved, anywhere=True)
    def halt(self, event: CarMoved) -> None:
        if event.end == self.node.at:
            options = {"queue": tr("Queue, and miss a turn"), "turn": tr("Turn round")}
            self.ask(event.seat, tr("A queue at the toll gate!"), options, self.answered)

    def answered(self, seat: int, answer: str) -> None:
        # Turning round is refused if an obstacle lies there.
        if answer == "queue" or not self.race.move_to(seat, self.back_to):
            self.race.skip_turn(seat)
