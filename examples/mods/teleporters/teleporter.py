"""A pad that sends a car to its partner."""

from game.api import Script, on, tr
from game.api.joyride import events


class Teleporter(Script):
    partner: str
    """The name of the pad that cars come out at."""
    charges: int = 99
    """How many more cars it can send. As a property, it is saved with the match."""

    @on(events.TokenEntered)
    def send(self, event: events.TokenEntered) -> None:
        if self.charges and self.match.move_node(event.car, self.scene[self.partner].at):
            self.charges -= 1
            self.say(tr("Whoosh!"))
