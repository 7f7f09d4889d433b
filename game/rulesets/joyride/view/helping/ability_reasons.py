"""Why an ability is worth using now: the best move with it, against the best move without."""

import math
from collections import Counter
from itertools import combinations_with_replacement

from game.api import HintReason, tr
from game.api.joyride import actions, events
from game.rulesets.joyride import preview
from game.rulesets.joyride.bots import planner as bots
from game.rulesets.joyride.hazards.beast import beast_platform
from game.rulesets.joyride.match import JoyrideMatch
from game.rulesets.joyride.view.deciding.picking import middle_of, spot_of
from game.rulesets.joyride.view.deciding.plan import Planner
from game.rulesets.joyride.view.helping.advice import advice_for
from game.rulesets.joyride.view.helping.item_reasons import by_worth, direct_effect, worth_in_words
from game.rulesets.joyride.view.helping.move_reasons import WORTH_TELLING, MoveReasons, gate_chance
from game.rulesets.joyride.view.words.phrases import percent

# Weighing more throws than this would stall a frame.
MOST_THROWS = 252


class BestMove:
    """What a hint would drive, were there no items or abilities."""

    def __init__(self, match: JoyrideMatch, seat: int) -> None:
        self.bot = bots.Planner(match, seat, bots.BEST, match.copy().state.chance)
        best = self.bot.best(self.bot.now)
        self.cost, self.action = best.cost, best.action
        self.planner = Planner(match, seat)
        self.plan = self.planner.plan_for(self.action)
        self.forecast = self.planner.forecast(self.plan)


def ability_reason(moves: MoveReasons, use: actions.UseAbility) -> HintReason:
    match, seat = moves.match, moves.seat
    ability, own = match.abilities(seat)[use.ability], [middle_of(match.pose(seat))]
    outcome, after = preview.use_outcome(match, seat, use), preview.after_use(match, seat, use)
    was, now = match.car(seat), after.car(seat)
    if reason := direct_effect(moves, outcome, spot_of(match, seat, use).at):
        return reason
    if len(now.lost) < len(was.lost):
        words = tr("Your car is damaged, and mending it costs no move.")
        return HintReason(words, 1, tr("to work"), own, 30)
    if len(now.items) > len(was.items):
        words = tr("You have a free slot, and filling it costs no move.")
        return HintReason(words, 1, tr("to work"), own, 30)
    if ability.has_own_script:
        return by_worth(moves, use, ability.description)
    without = BestMove(match, seat)
    if now.shielded and not was.shielded:
        words = tr("Your best move risks damage, and this stops it.")
        targets = moves.of(without.planner, without.plan).targets
        return HintReason(words, _damage_chance(match, without), tr("of damage"), targets, 30)
    if any(isinstance(event, events.DiceRolled) for event in after.happened):
        words = tr("Your dice suit the road badly, so new ones are worth a try.")
        return HintReason(words, _better_dice_chance(match, without), tr("better dice"), own, 30)
    return _opening(moves, use, without) or by_worth(moves, use, ability.description)


def _opening(moves: MoveReasons, use: actions.UseAbility, without: BestMove) -> HintReason | None:
    """The move that it opens up, unless it ends the turn or raises a question."""
    trial, seat = moves.match.copy(), moves.seat
    trial.act(seat, use)
    if trial.finished or trial.question or trial.asking != moves.match.asking:
        return None
    best, risk = BestMove(trial, seat), without.forecast.crash_chance
    told = MoveReasons(trial, seat, moves.name).of(best.planner, best.plan)
    ends = best.forecast.first_ends
    if risk - best.forecast.crash_chance >= WORTH_TELLING:
        why = tr("Without it, your best move has a {chance} risk of a crash.", chance=percent(risk))
    elif gate_chance(ends) - gate_chance(without.forecast.first_ends) >= WORTH_TELLING:
        why = moves.best_of(ends)
    else:
        why = worth_in_words(without.cost - best.cost)
    move = advice_for(trial, best.action)
    return told._replace(words=tr("{reason} Then: {move}.", reason=why, move=move))


def _damage_chance(match: JoyrideMatch, move: BestMove) -> float:
    """On the way, or from stopping in the beast's reach."""
    locked, lair = move.forecast.locked, beast_platform(match)
    if locked and locked.damage:
        return 1
    return sum(
        end.chance
        for end in move.forecast.rolls or move.forecast.first_ends
        if end.damage or (lair and not lair.reach.isdisjoint(end.pose.hexes))
    )


def _better_dice_chance(match: JoyrideMatch, move: BestMove) -> float | None:
    bot, faces = move.bot, Counter(match.rules.die)
    count, chance = len(bot.now.dice), 0.0
    if math.comb(len(faces) + count - 1, count) > MOST_THROWS:
        return None
    for dice in combinations_with_replacement(sorted(faces), count):
        if bot.best(bot.now._replace(dice=dice)).cost < move.cost - 1e-9:
            orders = math.factorial(count) / math.prod(map(math.factorial, Counter(dice).values()))
            chance += orders * math.prod(faces[face] / faces.total() for face in dice)
    return chance
