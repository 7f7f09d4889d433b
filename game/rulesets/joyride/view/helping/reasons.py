"""Why a hint is good. Its odds count every way that the dice can fall, as the board's do."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from itertools import combinations

from game.api import Action, HintReason, listed, tr, tr_count
from game.api.hex import Hex, centre_of, distance
from game.api.joyride import actions, events
from game.rulesets.joyride import preview
from game.rulesets.joyride.hazards.beast import beast_node
from game.rulesets.joyride.hazards.platforms import platform_at
from game.rulesets.joyride.model.pose import Pose
from game.rulesets.joyride.model.state import REVERSE, Turn, car_node
from game.rulesets.joyride.movement.entering import put_car
from game.rulesets.joyride.preview import Outcome
from game.rulesets.joyride.view.dashboard.questions import words_for
from game.rulesets.joyride.view.deciding.decision import Decision
from game.rulesets.joyride.view.deciding.picking import middle_of, spot_of
from game.rulesets.joyride.view.deciding.plan import Plan, Planner
from game.rulesets.joyride.view.words.phrases import goal_of, percent

# A chance, or a difference between two, that is less than this is no reason.
WORTH_TELLING = 0.25
Struck = events.CarDamaged | events.CarDazzled | events.CarSideSwiped | events.CarShunted


class Reasons:
    def __init__(self, decision: Decision, name: Callable[[int], str]) -> None:
        self._decision, self._name = decision, name
        self._match, self._seat = decision.match, decision.seat

    def of(self, action: Action) -> HintReason | None:
        match, seat, planner = self._match, self._seat, self._decision.planner
        match action:
            case actions.Lock(dice=()):
                return HintReason(tr("None of your dice suits the road, so throw them all again."))
            case actions.Lock() | actions.Roll() if planner:
                return self._move(planner, planner.plan_for(action))
            case actions.UseItem() | actions.UseAbility():
                return self._use(action)
            case actions.TakeGrid():
                return self._grid(action)
            case actions.PlaceLava():
                return self._lava(action)
            case actions.MoveBeast(to):
                return self._beast(to)
            case actions.Pass() if self._decision.kind == "beast" and (beast := beast_node(match)):
                return self._beast(beast.at)
            case actions.Pass() if self._decision.kind == "end":
                return HintReason(tr("Keep your items for a better chance."))
            case actions.AssignDamage():
                effect = words_for(match, seat, action)[1]
                return HintReason(tr("You can spare this slot best. {effect}", effect=effect))
            case actions.KeepDice(dice):
                counts = range(1, min(len(dice), match.lock_slots(seat)) + 1)
                sums = sorted({sum(kept) for count in counts for kept in combinations(dice, count)})
                words = tr("With them you can lock exactly {sums}.", sums=listed(sums, tr("or")))
                return HintReason(words) if sums else None
        return HintReason(words_for(match, seat, action)[1])

    def _move(self, planner: Planner, plan: Plan) -> HintReason:
        forecast = planner.forecast(plan)
        ends = [forecast.locked] if forecast.locked else list(forecast.rolls)
        likeliest = max(ends, key=lambda outcome: outcome.chance)
        words = self._best_of(ends)
        if not words:
            risk = planner.forecast(planner.as_it_goes).crash_chance
            if risk - forecast.crash_chance >= WORTH_TELLING:
                words = tr(
                    "It is safer than rolling straight on, where the risk is {chance}.",
                    chance=percent(risk),
                )
            else:
                words = self._distance(ends, locked=forecast.locked is not None)
        odds, pose = 1 - forecast.crash_chance, likeliest.pose
        if forecast.locked:
            return HintReason(words, odds, tr("no crash"), [middle_of(pose)], 30)
        leading = pose.back if plan.gear == REVERSE else pose.front  # where its chance is shown
        return HintReason(words, odds, tr("no crash"), [centre_of(leading)], 15)

    def _best_of(self, outcomes: Sequence[Outcome]) -> str:
        """The best thing that is likely enough to come of them."""
        goal = goal_of(self._match, self._seat)
        through = sum(outcome.chance for outcome in outcomes if outcome.gates)
        if through > 1 - 1e-9:
            return tr("It is sure to take your next gate: {goal}.", goal=goal)
        if through >= WORTH_TELLING:
            values = {"goal": goal, "chance": percent(through)}
            return tr("It takes your next gate {chance} of the time: {goal}.", **values)
        hitting = [outcome for outcome in outcomes if self._struck(outcome)]
        if sum(outcome.chance for outcome in hitting) >= WORTH_TELLING:
            names = self._names(seat for outcome in hitting for seat in self._struck(outcome))
            return tr("It can knock {names} out of the way.", names=names)
        return ""

    def _distance(self, outcomes: Sequence[Outcome], *, locked: bool) -> str:
        goal, totals = goal_of(self._match, self._seat), [outcome.total for outcome in outcomes]
        if not any(totals):
            return tr("Stopping here leaves you well placed for your next turn.")
        gain = sum(outcome.chance * self._progress(outcome.pose) for outcome in outcomes)
        if gain <= self._match.progress(self._seat) + 1e-9:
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
        trial = self._match.copy()
        car = trial.state.scene[car_node(self._seat)]
        car.at, car.side = pose
        return trial.progress(self._seat)

    def _struck(self, outcome: Outcome) -> list[int]:
        team = self._match.team_of(self._seat)
        return [e.seat for e in outcome.events if isinstance(e, Struck) and e.seat not in team]

    def _names(self, seats: Iterable[int]) -> str:
        return listed(map(self._name, sorted(set(seats))))

    def _use(self, use: actions.UseItem | actions.UseAbility) -> HintReason:
        match, seat = self._match, self._seat
        outcome, at = preview.use_outcome(match, seat, use), spot_of(match, seat, use).at
        if outcome.path:
            hexes = distance(match.pose(seat).back, outcome.pose.back)
            words = self._best_of([outcome]) or (
                self._distance([replace(outcome, total=hexes)], locked=True)
                if hexes
                else _description(self._decision, use)
            )
            return HintReason(
                words, float(not outcome.crash), tr("no crash"), [middle_of(outcome.pose)], 30
            )
        if struck := self._struck(outcome):
            words = tr("It hits {names}, and no die is thrown for that.", names=self._names(struck))
            return HintReason(words, 1, tr("to hit"), [at])
        aimed = [at] if use.at is not None else []
        return HintReason(_description(self._decision, use), targets=aimed)

    def _grid(self, place: actions.TakeGrid) -> HintReason:
        trial, seat = preview.trial_of(self._match), self._seat
        pose = Pose.with_front(place.at, trial.course.facing)
        put_car(trial, seat, pose, "placed")
        trial.state.turn = Turn(seat)
        rolls = preview.roll_outcomes(trial, seat, actions.Roll(trial.car(seat).gear))
        safe = sum(outcome.chance for outcome in rolls if not outcome.crash)
        goal = goal_of(trial, seat)
        words = tr("It has a short way to your first gate: {goal}.", goal=goal)
        return HintReason(words, safe, tr("no crash"), [middle_of(pose)], 30)

    def _lava(self, place: actions.PlaceLava) -> HintReason:
        match, team = self._match, self._match.team_of(self._seat)
        spot = spot_of(match, self._seat, place)
        gaps = [(distance(at, place.at), seat) for at, seat in match.cars_by_hex().items()]
        gap, rival = min((pair for pair in gaps if pair[1] not in team), default=(0, None))
        if rival is None:
            return HintReason(tr("The lava must go somewhere."), targets=[spot.at], radius=30)
        words = tr_count(
            "There it lies {count} hex from {name}, who may have to drive round it.",
            "There it lies {count} hexes from {name}, who may have to drive round it.",
            gap,
            name=self._name(rival),
        )
        return HintReason(words, targets=[spot.at], radius=30)

    def _beast(self, perch: Hex) -> HintReason:
        match, platform = self._match, platform_at(self._match.board, perch)
        near = set(match.cars_on(platform.reach)) if platform else set()
        if rivals := near.difference(match.team_of(self._seat)):
            words = tr(
                "There it reaches {names}, unless they drive clear.", names=self._names(rivals)
            )
        elif self._seat in near:
            words = tr("There it reaches your own car, so drive clear of it.")
        else:
            words = tr("There it is clear of your car, and may catch a rival who drives by.")
        return HintReason(words, targets=[centre_of(perch)], radius=34)


def _description(decision: Decision, use: actions.UseItem | actions.UseAbility) -> str:
    if isinstance(use, actions.UseItem):
        return tr(decision.match.rules.items[use.item].description)
    return tr(decision.match.abilities(decision.seat)[use.ability].description)
