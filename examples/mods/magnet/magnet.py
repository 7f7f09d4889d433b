"""After each flick, a magnet draws in the cars within its reach."""

import math

from game.api import Length, Script, geometry, on


class Magnet(Script):
    reach: Length = 150
    """In millimetres, from its middle."""
    pull: Length = 25
    """How far a car is drawn each time, if nothing is in the way."""

    @on("car_flicked")
    def attract(self, event):
        for car in self.scene.with_trait("car"):
            if car.at and math.dist(car.at, self.node.at) <= self.reach:
                self.draw_in(car)

    def draw_in(self, car):
        bearing = geometry.bearing(car.at, self.node.at)
        # A car cannot lie on the magnet or on another car, so it may get only part of the way.
        for share in (1, 0.5, 0.25):
            if self.match.move_node(car.name, geometry.towards(car.at, bearing, self.pull * share)):
                return
