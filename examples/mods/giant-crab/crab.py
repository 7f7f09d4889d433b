"""A monster that walks towards the leader before each round, and pinches what is next to it."""

from game.api import on, tr
from game.api.hex import distance, neighbours, within
from game.api.joyride import JoyrideScript, events


class Crab(JoyrideScript):
    pace: int = 4

    @on(events.RoundStarted)
    def hunt(self, event: events.RoundStarted) -> None:
        if event.round == 1:
            return
        prey = self.race.car(self.match.standings()[0]).front
        for to in sorted(within(self.node.at, self.pace), key=lambda at: distance(at, prey)):
            if self.match.move_node(self.node.name, to):
                break
        for car in self.race.cars:
            if {car.front, car.back} & set(neighbours(self.node.at)):
                self.say(tr("Snip!"))
                self.race.damage(car.seat)
