"""Why a hint is good."""

from collections.abc import Callable
from itertools import combinations

from game.api import Action, HintReason, listed, tr, tr_count
from game.api.hex import Hex, centre_of, distance
from game.api.joyride import actions
from game.rulesets.joyride import preview
from game.rulesets.joyride.hazards.beast import beast_node
from game.rulesets.joyride.hazards.platforms import platform_at
from game.rulesets.joyride.model.pose import Pose
from game.rulesets.joyride.model.state import Turn
from game.rulesets.joyride.movement.entering import put_car
from game.rulesets.joyride.view.dashboard.questions import words_for
from game.rulesets.joyride.view.deciding.decision import Decision
from game.rulesets.joyride.view.deciding.picking import middle_of, spot_of
from game.rulesets.joyride.view.helping.ability_reasons import ability_reason
from game.rulesets.joyride.view.helping.item_reasons import item_reason
from game.rulesets.joyride.view.helping.move_reasons import MoveReasons
from game.rulesets.joyride.view.helping.rivals import chances_of_stopping, trap_reason
from game.rulesets.joyride.view.words.phrases import goal_of


class Reasons:
    def __init__(self, decision: Decision, name: Callable[[int], str]) -> None:
        self._decision, self._name = decision, name
        self._match, self._seat = decision.match, decision.seat
        self._moves = MoveReasons(decision.match, decision.seat, name)

    def of(self, action: Action) -> HintReason | None:
        match, seat, planner = self._match, self._seat, self._decision.planner
        match action:
            case actions.Lock(dice=()):
                return HintReason(tr("None of your dice suits the road, so throw them all again."))
            case actions.Lock() | actions.Roll() if planner:
                return self._moves.of(planner, planner.plan_for(action))
            case actions.UseItem():
                return item_reason(self._moves, action)
            case actions.UseAbility():
                return ability_reason(self._moves, action)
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
            case actions.Pass() if self._decision.kind == "room":
                return HintReason(tr("What you hold has no target yet, so keep it for later."))
            case actions.Recharge():
                effect = words_for(match, seat, action)[1]
                return HintReason(tr("Any of them will help. {effect}", effect=effect))
            case actions.AssignDamage():
                effect = words_for(match, seat, action)[1]
                return HintReason(tr("You can spare this slot best. {effect}", effect=effect))
            case actions.KeepDice(dice):
                counts = range(1, min(len(dice), match.lock_slots(seat)) + 1)
                sums = sorted({sum(kept) for count in counts for kept in combinations(dice, count)})
                words = tr("With them you can lock exactly {sums}.", sums=listed(sums, tr("or")))
                return HintReason(words) if sums else None
        return HintReason(words_for(match, seat, action)[1])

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
        if reason := trap_reason(self._moves, spot.hexes, spot.at):
            return reason._replace(radius=30)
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
        reach, marked = platform.reach if platform else frozenset(), [centre_of(perch)]
        near, chances = set(match.cars_on(reach)), chances_of_stopping(self._moves, reach)
        if rivals := near.difference(match.team_of(self._seat)):
            names = self._moves.names(rivals)
            words = tr("There it reaches {names}, unless they drive clear.", names=names)
        elif self._seat in near:
            words = tr("There it reaches your own car, so drive clear of it.")
        elif chances:
            rival = max(chances, key=chances.__getitem__)
            words = tr("The best line for {name} ends in its reach.", name=self._name(rival))
            return HintReason(words, chances[rival], tr("to hit"), marked, 34)
        else:
            words = tr("There it is clear of your car, and may catch a rival who drives by.")
        return HintReason(words, targets=marked, radius=34)
