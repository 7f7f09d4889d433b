"""Why a hint is a good idea, and how likely it is to work."""

from typing import Any, NamedTuple

from game.api import Action, Chance, HintReason, Point, tr, tr_count
from game.api.crash_cup import actions
from game.api.table import Shot
from game.rulesets.crash_cup.arena.drift_derby import DriftDerby
from game.rulesets.crash_cup.arena.points import ArenaMatch
from game.rulesets.crash_cup.bots.arena import odds_of_another
from game.rulesets.crash_cup.bots.guide import guide_for
from game.rulesets.crash_cup.bots.odds import as_aimed, comes_off, odds_of
from game.rulesets.crash_cup.flicking import CupMatch
from game.rulesets.crash_cup.model.chips import chip_type
from game.rulesets.crash_cup.model.content import CarColour
from game.rulesets.crash_cup.model.pieces import BLOCK, new_block
from game.rulesets.crash_cup.race.match import Race

# Every throw that two dice can show.
THROWS = 15


class Plan(NamedTuple):
    """The flick that a hint is for, on the table as it will then be."""

    match: CupMatch[Any]
    flick: actions.Flick
    shot: Shot

    @property
    def way(self) -> list[Point]:
        return [mark.at for mark in self.shot.trails.get(self.flick.car, ())]


def plan_for(match: CupMatch[Any], action: Action) -> Plan | None:
    if isinstance(action, actions.PlaceBlock):
        match = match.copy()
        if match.block:
            match.state.scene.remove(BLOCK)
        match.state.scene.add(new_block(match.track, action.at, action.angle))
        action = match.track.ruleset.bots["hard"](match, match.state.seat, Chance(0))
    return (
        Plan(match, action, as_aimed(match, action)) if isinstance(action, actions.Flick) else None
    )


def reason_for(match: CupMatch[Any], action: Action, plan: Plan | None) -> HintReason | None:
    match action:
        case actions.Flick() if plan:
            return _of_flick(plan)
        case actions.PlaceBlock(at):
            reason = _of_flick(plan) if plan else HintReason("")
            words = tr("A bounce off it beats any straight flick.")
            return reason._replace(words=words, targets=[at, *reason.targets])
        case actions.Roll() | actions.Bank() if isinstance(match, ArenaMatch):
            return _of_dice(match, banking=isinstance(action, actions.Bank))
        case actions.Spread():
            return HintReason(tr("With the cars well apart, every gate is wide."))
        case actions.PlaceCar(at):
            return HintReason(tr("From there, the way round is shortest."), targets=[at])
        case actions.PlacePowerUp(at):
            return HintReason(tr("It lies close to the racing line."), targets=[at])
        case actions.PlayChip(chip):
            return HintReason(tr(chip_type(match.track, chip).description))
    return None


def _of_dice(match: ArenaMatch, banking: bool) -> HintReason:
    at_risk = match.state.at_risk
    if match.state.phase == "roll":
        return HintReason(tr("The dice choose the cars."))
    if banking:
        words = tr_count(
            "A miss would lose {count} point.", "A miss would lose {count} points.", at_risk
        )
    elif max(match.state.scores) >= match.goal:
        words = tr("It is your last turn, so only {goal} points will do.", goal=match.goal)
    else:
        words = tr_count(
            "One more is worth the risk of {count} point.",
            "One more is worth the risk of {count} points.",
            at_risk,
        )
    return HintReason(words, odds_of_another(match, THROWS, Chance(0)), tr("to score again"))


def _of_flick(plan: Plan) -> HintReason:
    match, flick, shot = plan
    odds, car = odds_of(match, flick), flick.car
    if isinstance(match, Race):
        return HintReason(_in_a_race(match, shot, car), odds, tr("not to crash"), plan.way[-1:])
    assert isinstance(match, ArenaMatch)
    return HintReason(_in_an_arena(match, shot, car), odds, tr("to score"), [guide_for(match, car)])


def _in_an_arena(match: ArenaMatch, shot: Shot, car: CarColour) -> str:
    one, other = match.dice
    target = other if car == one else one
    if not comes_off(match, shot, car):
        return tr("No shot is clear, and this is the best try.")
    if isinstance(match, DriftDerby):
        return tr("It has a way between {one} and {other}.", one=one, other=other)
    first = next(c for c in shot.contacts if c.kind != "sensor" and car in (c.mover, c.other))
    if target in (first.mover, first.other):
        return tr("The way to {target} is clear.", target=target)
    return tr("It bounces into {target}.", target=target)


def _in_a_race(race: Race, shot: Shot, car: CarColour) -> str:
    card = race.card
    passed, laps = race.course.follow(card.passed, [mark.at for mark in shot.trails.get(car, ())])
    touched = {contact.other for contact in shot.contacts if contact.mover == car}
    if card.laps + laps >= race.laps:
        return tr("It takes you over the finish line.")
    if race.state.turn.karambolage and touched & set(race.cars):
        return tr("It rams a rival back to the start.")
    if card.missed_gate:
        return tr("It heads back for the gate that you missed.")
    if laps:
        return tr("It completes the lap.")
    if passed > max(1, card.passed):
        return tr("It takes you through gate {number}.", number=passed - 1)
    if touched & {node.name for node in race.state.scene.with_trait("power_up")}:
        return tr("It picks up a power-up on the way.")
    return tr("It gains the most ground for the least risk.")
