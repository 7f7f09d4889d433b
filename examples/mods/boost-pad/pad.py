"""A token that lengthens a move."""

from game.api import on, tr
from game.api.joyride import JoyrideScript, events


class BoostPad(JoyrideScript):
    hexes: int = 3

    @on(events.TokenEntered)
    def boost(self, event: events.TokenEntered) -> None:
        if self.race.move_on(event.seat, self.hexes):
            self.say(tr("Boost!"))
