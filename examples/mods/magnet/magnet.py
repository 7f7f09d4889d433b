"""A magnet's pull is all in its YAML. This lets a hard knock switch it off, and on again."""

from game.api import on, tr
from game.api.crash_cup import CrashCupScript
from game.api.table import BodyHit


class Magnet(CrashCupScript):
    knock: float = 0.4
    """The least force that flips its switch. The hardest flick has about 1."""

    @on(BodyHit)
    def flip(self, hit: BodyHit) -> None:
        if hit.force < self.knock:
            return
        field = self.race.body(f"{self.node.name}/field")
        if field.is_on:
            field.switch_off()
            self.say(tr("The magnet is off."))
        else:
            field.switch_on()
            self.say(tr("The magnet is on."))
