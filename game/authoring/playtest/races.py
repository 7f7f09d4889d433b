"""Counts what `simulate` does, and all that a watcher sees in the same games."""

from dataclasses import dataclass, field
from functools import partial
from typing import Self

from game.authoring.playtest.watcher import Sightings, Watcher
from game.play.simulation import Tally, Watch


@dataclass
class Races(Tally):
    seen: Sightings = field(default_factory=Sightings)

    def watch(self) -> Watch:
        return partial(Watcher, seen=self.seen)

    def add(self, other: Self) -> None:
        super().add(other)
        self.seen.add(other.seen)
