"""A rule for the whole game: a side-swipe costs a turn, but no blast harms a car that waits."""

from game.api import on, tr
from game.api.joyride import BeforeDamage, JoyrideScript, events


class Referee(JoyrideScript):
    @on(events.CarSideSwiped)
    def punish(self, event: events.CarSideSwiped) -> None:
        if not self.race.car(event.by).turns_to_skip:
            self.say(tr("Foul! That costs a turn."))
            self.race.skip_turn(event.by)

    @on(BeforeDamage)
    def protect(self, event: BeforeDamage) -> None:
        if event.cause == "explosion" and self.race.car(event.seat).turns_to_skip:
            event.cancel()
