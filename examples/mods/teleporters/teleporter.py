"""A pad that sends a car to its partner."""

from game.api import Script, on, tr


class Teleporter(Script):
    partner: str
    """The name of the pad that cars come out at."""
    charges: int = 99
    """How many more cars it can send. As a property, it is saved with the match."""

    @on("token_entered")
    def send(self, event):
        if self.charges and self.match.move_node(event.car, self.scene[self.partner].at):
            self.charges -= 1
            self.say(tr("Whoosh!"))
