"""Lays out a race before the first turn."""

from collections import Counter

from game.api import IllegalAction, Start, Track, tr
from game.rulesets.crash_cup.flicking import opening
from game.rulesets.crash_cup.model.content import RaceSetup
from game.rulesets.crash_cup.model.pieces import new_car, new_power_up, show_side
from game.rulesets.crash_cup.model.state import DriverCard, RaceState
from game.rulesets.crash_cup.race.course import Course


def prepare_race(track: Track, start: Start) -> RaceState:
    setup = start.setup or RaceSetup()
    cards = [DriverCard(track.racers[racer].drives) for racer in start.racers]
    for colour in (*setup.cars, *setup.defective):
        if all(card.car != colour for card in cards):
            raise IllegalAction(
                tr("The set-up names the {car} car, which nobody drives.", car=colour)
            )
    state = RaceState(**opening(track, start), phase="start", cards=cards, pile=[])
    course = track.derived(Course)
    for seat, card in enumerate(cards):
        car = state.scene.add(new_car(track, card.car, setup.cars.get(card.car)))
        car.angle = course.gates[0].angle
        card.defective = card.car in setup.defective
        show_side(track, car, defective=card.defective)
        card.laps = setup.laps[seat] if setup.laps else 0
        card.chips = list(setup.chips[seat]) if setup.chips else []
        if car.at is not None:
            away = not course.in_start_area(car.at, 0)
            card.passed = setup.passed[seat] if setup.passed else int(away)
    rest: list[str] = sorted((Counter(track.rules.chips) - chips_named(setup)).elements())
    state.chance.shuffle(rest)
    state.pile = [*setup.pile, *rest]
    _lay_power_ups(track, setup, state)
    return state


def chips_named(setup: RaceSetup) -> Counter[str]:
    return Counter([*setup.pile, *(chip for held in setup.chips or () for chip in held)])


def _lay_power_ups(track: Track, setup: RaceSetup, state: RaceState) -> None:
    preset = state.scene.with_trait("power_up")
    if setup.power_ups is None and preset and track.options.power_ups == "preset":
        return
    for node in preset:
        state.scene.remove(node.name)
    for at in setup.power_ups or ():
        state.scene.add(new_power_up(track, at))
    if setup.power_ups is None:
        state.power_ups_left = track.rules.power_ups
