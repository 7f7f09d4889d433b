"""Why a move is good. Its odds count every way that the dice can fall, as the board's do."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace

from game.api import HintReason, listed, tr, tr_count
from game.api.hex import centre_of, distance
from game.api.joyride import events
from game.rulesets.joyride.match import JoyrideMatch
from game.rulesets.joyride.model.pose import Pose
from game.rulesets.joyride.model.state import REVERSE, car_node
from game.rulesets.joyride.preview import Outcome
from game.rulesets.joyride.view.deciding.picking import middle_of
from game.rulesets.joyride.view.deciding.plan import LIKELY, Plan, Planner
from game.rulesets.joyride.view.words.phrases import goal_of, percent

# A chance, or a difference between two, that is less than this is no reason.
WORTH_TELLING = 0.25
Struck = events.CarDamaged | events.CarDazzled | events.CarSideSwiped | events.CarShunted


def gate_chance(outcomes: Iterable[Outcome]) -> float:
    return sum(outcome.chance for outcome in outcomes if outcome.gates)


@dataclass
class MoveReasons:
    match: JoyrideMatch
    seat: int
    name: Callable[[int], str]

    def of(self, planner: Planner, plan: Plan) -> HintReason:
        forecast = planner.forecast(plan)
        ends = forecast.first_ends
        likeliest = max(ends, key=lambda outcome: outcome.chance)
        risk = planner.forecast(planner.as_it_goes).crash_chance
        if forecast.crash_chance >= LIKELY and gate_chance(ends) < WORTH_TELLING:
            words = tr("A crash is likely, but no other move leaves you better placed.")
        elif best := self.best_of(ends):
            words = best
        elif risk - forecast.crash_chance >= WORTH_TELLING:
            words = tr(
                "It is safer than rolling straight on, where the risk is {chance}.",
                chance=percent(risk),
            )
        else:
            words = self.distance(ends, locked=forecast.locked is not None)
        odds, pose = 1 - forecast.crash_chance, likeliest.pose
        if forecast.locked:
            return HintReason(words, odds, tr("no crash"), [middle_of(pose)], 30)
        leading = pose.back if plan.gear == REVERSE else pose.front  # where its chance is shown
        return HintReason(words, odds, tr("no crash"), [centre_of(leading)], 15)

    def of_boost(self, outcome: Outcome) -> HintReason:
        """For an item or an ability that drives the car."""
        hexes = distance(self.match.pose(self.seat).back, outcome.pose.back)
        words = self.best_of([outcome]) or self.distance(
            [replace(outcome, total=hexes)], locked=True
        )
        return HintReason(
            words, float(not outcome.crash), tr("no crash"), [middle_of(outcome.pose)], 30
        )

    def best_of(self, outcomes: Sequence[Outcome]) -> str:
        """The best thing that is likely enough to come of them."""
        goal = goal_of(self.match, self.seat)
        through = gate_chance(outcomes)
        if through > 1 - 1e-9:
            return tr("It is sure to take your next gate: {goal}.", goal=goal)
        if through >= WORTH_TELLING:
            values = {"goal": goal, "chance": percent(through)}
            return tr("It takes your next gate {chance} of the time: {goal}.", **values)
        hitting = [outcome for outcome in outcomes if self.struck(outcome)]
        if sum(outcome.chance for outcome in hitting) >= WORTH_TELLING:
            names = self.names(seat for outcome in hitting for seat in self.struck(outcome))
            return tr("It can knock {names} out of the way.", names=names)
        return ""

    def distance(self, outcomes: Sequence[Outcome], *, locked: bool) -> str:
        goal, totals = goal_of(self.match, self.seat), [outcome.total for outcome in outcomes]
        if not any(totals):
            return tr("Stopping here leaves you well placed for your next turn.")
        gain = sum(outcome.chance * self._progress(outcome.pose) for outcome in outcomes)
        if gain <= self.match.progress(self.seat) + 1e-9:
            return tr("It gains no ground now, but lines you up for your next move.")
        if locked:
            return tr_count(
                "Exactly {count} hex on the way to your next gate: {goal}.",
                "Exactly {count} hexes on the way to your next gate: {goal}.",
                totals[0],
                goal=goal,
            )
        values = {"least": min(totals), "most": max(totals), "goal": goal}
        return tr("{least} to {most} hexes on the way to your next gate: {goal}.", **values)

    def _progress(self, pose: Pose) -> float:
        trial = self.match.copy()
        car = trial.state.scene[car_node(self.seat)]
        car.at, car.side = pose
        return trial.progress(self.seat)

    def struck(self, outcome: Outcome) -> list[int]:
        team = self.match.team_of(self.seat)
        return [e.seat for e in outcome.events if isinstance(e, Struck) and e.seat not in team]

    def names(self, seats: Iterable[int]) -> str:
        return listed(map(self.name, sorted(set(seats))))
