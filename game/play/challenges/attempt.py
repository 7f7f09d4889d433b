"""One try at a challenge: what has been counted, whose move is fixed, and how it ends."""

from collections.abc import Sequence
from dataclasses import dataclass, fields, replace
from typing import Any, NamedTuple, Self

from game.engine.rules.actions import Action
from game.engine.rules.match import Match
from game.play.challenges.challenge import Challenge
from game.play.conditions import Condition
from game.play.recording.recording import Recording
from game.play.scenario import located, staged
from game.play.seats import HUMAN

# In a row, with no decision of the person's. It ends a try in which they never get another.
MOST_FIXED_MOVES = 500


class Reading(NamedTuple):
    """How one condition stands."""

    condition: Condition
    counted: tuple[str, ...]
    """An item for each count. For an event that names a node, that name."""
    holds: bool

    @property
    def exceeded(self) -> bool:
        most = self.condition.most
        return most is not None and len(self.counted) > most


@dataclass(frozen=True)
class Attempt:
    """It never changes: `after` gives the next one, so a search can branch."""

    challenge: Challenge
    readings: tuple[Reading, ...]
    """For the goal, then the limits, then the stars."""
    round: int
    done: tuple[int, ...]
    """How many actions of its plan each rival has taken."""
    waited: int = 0
    won: bool = False
    lost: bool = False
    broken: Condition | None = None
    """The limit that lost it, if one did."""

    @classmethod
    def begin(cls, challenge: Challenge) -> tuple[Self, Recording]:
        """At the person's first real decision. Raises `ContentError` if the file cannot get there.

        No bot plays a rival, so their seats are people's.
        """
        scenario = challenge.scenario
        recording = staged(scenario, HUMAN)
        match = recording.match
        readings = tuple(Reading(c, (), c.holds(0, match)) for c in challenge.conditions)
        attempt = cls(challenge, readings, match.state.round, (0,) * len(challenge.plans))
        attempt = attempt._judged(match)
        with located(scenario, scenario.file.place()):
            while move := attempt.fixed_move(match):
                recording.act(*move)
                attempt = attempt.after(match, move[0], move[1].verb, recording.steps[-1].events)
        return attempt, recording

    @property
    def over(self) -> bool:
        return self.won or self.lost

    @property
    def goal(self) -> Reading:
        return self.readings[0]

    @property
    def limits(self) -> Sequence[Reading]:
        return self.readings[1 : 1 + len(self.challenge.file.limits)]

    @property
    def extras(self) -> Sequence[Reading]:
        """For the second and the third star."""
        return self.readings[1 + len(self.challenge.file.limits) :]

    @property
    def stars(self) -> int:
        return 1 + sum(reading.holds for reading in self.extras) if self.won else 0

    def has_missed(self, star: Reading) -> bool:
        """Whether a star can no longer be earned in this try."""
        if self.won:
            return not star.holds
        return star.exceeded or (bool(star.condition.rounds) and self._is_used_up(star, set()))

    def choices(self, match: Match[Any]) -> list[Action]:
        """The person's. Of a continuous action, examples."""
        return [action for action in match.legal_actions(0) if self.challenge.allows(action.verb)]

    def planned(self, seat: int, count: int = 1) -> list[Action]:
        """A rival's next actions, as far as its plan says."""
        plan, done = self.challenge.plans[seat - 1], self.done[seat - 1]
        return [plan[(done + ahead) % len(plan)] for ahead in range(count if plan else 0)]

    def fixed_move(self, match: Match[Any]) -> tuple[int, Action] | None:
        """The next action, if it is a rival's or if the person has no choice, as with a roll."""
        if self.over:
            return None
        # In a simultaneous choice the person goes first, while the rivals' plans still show it.
        if (seat := min(match.deciding())) == 0:
            choices = self.choices(match)
            return (0, choices[0]) if _is_no_choice(choices) else None
        wanted = self.planned(seat)
        if wanted and not match.refusal(seat, wanted[0]):
            return seat, wanted[0]
        legal = match.legal_actions(seat)
        return seat, next((a for a in legal if wanted and a.verb == wanted[0].verb), legal[0])

    def after(self, match: Match[Any], seat: int, verb: str, events: Sequence[Any]) -> Self:
        """`match` is as an action has left it, and `events` are that action's, as JSON."""
        readings = []
        for condition, before, _ in self.readings:
            counted = condition.tally(before, None if seat else verb, self.round, events)
            readings.append(Reading(condition, counted, condition.holds(len(counted), match)))
        done = tuple(
            count + (rival == seat and [a.verb for a in self.planned(rival)] == [verb])
            for rival, count in enumerate(self.done, 1)
        )
        changes = replace(self, readings=tuple(readings), done=done, waited=self.waited + 1)
        return replace(changes, round=match.state.round)._judged(match)

    def act(self, match: Match[Any], seat: int, action: Action) -> Self:
        """Take an action in a match that nobody watches."""
        events = [event.to_json() for event in match.act(seat, action)]
        return self.after(match, seat, action.verb, events)

    def play(self, match: Match[Any], action: Action) -> Self:
        """The same for the person, and then every fixed move."""
        attempt = self.act(match, 0, action)
        while move := attempt.fixed_move(match):
            attempt = attempt.act(match, *move)
        return attempt

    def _judged(self, match: Match[Any]) -> Self:
        """A limit that is broken on the way to the goal still loses."""
        if broken := next((limit for limit in self.limits if not limit.holds), None):
            return replace(self, lost=True, broken=broken.condition)
        if self.goal.holds:
            return replace(self, won=True)
        if match.finished or self.waited > MOST_FIXED_MOVES:
            return replace(self, lost=True)
        if 0 not in match.deciding():
            return self
        choices = self.choices(match)
        verbs = {action.verb for action in choices}
        spent = next((r.condition for r in self.limits if self._is_used_up(r, verbs)), None)
        if spent or not choices:
            return replace(self, lost=True, broken=spent)
        return self if _is_no_choice(choices) else replace(self, waited=0)

    def _is_used_up(self, limit: Reading, verbs: set[str]) -> bool:
        """Whether the person is now asked for one more than it grants. A ban is no allowance."""
        condition = limit.condition
        if not condition.most or len(limit.counted) < condition.most:
            return False
        return (
            str(self.round) not in limit.counted if condition.rounds else condition.action in verbs
        )


def _is_no_choice(choices: Sequence[Action]) -> bool:
    """A lone action with values may be just an example of many."""
    return len(choices) == 1 and not fields(choices[0])
