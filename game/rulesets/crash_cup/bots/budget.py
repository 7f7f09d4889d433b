"""Bounds a bot's thinking on any table. It counts work, not seconds, so a seed gives one game."""

from dataclasses import dataclass

# In the units of `Shot.work`, which are about microseconds.
LONGEST_TRIAL = 15_000.0


@dataclass
class Budget:
    left: float
    whole: "Budget | None" = None

    @property
    def spent(self) -> bool:
        return self.left <= 0

    def pay(self, work: float) -> None:
        self.left -= work
        if self.whole:
            self.whole.pay(work)

    def part(self, share: float) -> "Budget":
        """This share of what is left, for one step of a decision. What it does not use stays."""
        return Budget(self.left * share, self)
