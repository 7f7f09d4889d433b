"""Turns a trackpad's stream of fractions into a wheel's whole notches."""

import math

# A swipe coasts on for a while, and would flip through every page.
REST_AFTER_SWIPE = 0.5


class Wheel:
    def __init__(self) -> None:
        self._turned = self._rest = 0.0

    def update(self, seconds: float) -> None:
        self._rest -= seconds

    def notches(self, steps: float) -> float:
        """How far to turn now, which for a fraction is mostly 0."""
        if self._rest > 0:
            return 0
        if steps == round(steps):
            self._turned = 0
            return steps
        self._turned = steps + (self._turned if self._turned * steps > 0 else 0)
        if round(abs(self._turned), 6) < 1:
            return 0
        self._turned, self._rest = 0, REST_AFTER_SWIPE
        return math.copysign(1, steps)
