"""A token that offers a choice in the middle of a move."""

from game.api import on, tr
from game.api.joyride import JoyrideScript, events


class Pit(JoyrideScript):
    repairs: int = 2

    @on(events.TokenEntered)
    def offer(self, event: events.TokenEntered) -> None:
        if event.seat == self.race.turn and self.race.car(event.seat).lost:
            options = {"stop": tr("Stop for repairs"), "go": tr("Drive on")}
            self.ask(event.seat, tr("A pit! Will you end your turn here?"), options, self.answered)

    def answered(self, seat: int, answer: str) -> None:
        if answer == "stop":
            self.race.stop(seat)
            for _ in range(self.repairs):
                self.race.repair(seat)
