"""For the log: what brought an event about, and whom it befell."""

from collections.abc import Collection
from typing import Any

from game.api import Event, MatchView, geometry, tr
from game.api.crash_cup import events
from game.api.crash_cup.actions import Flick
from game.rulesets.crash_cup.bots.odds import as_aimed, comes_off
from game.rulesets.crash_cup.race.match import Race
from game.rulesets.crash_cup.view.dashboard.driver_card import chip_name
from game.rulesets.crash_cup.view.words.log import knocked_by

OWN_CAR = (
    events.CarPutBack, events.CarDamaged, events.CarRepaired, events.CarDisqualified,
    events.GateMissed, events.LapCompleted, events.TurnMissed,
)  # fmt: skip


def befallen(view: MatchView[Any], event: Event) -> Collection[int]:
    if isinstance(event, events.LastRoundBegun):
        return event.waiting
    if isinstance(event, events.PlayOffBegun):
        return event.seats
    if isinstance(event, events.CarFlicked):
        return knocked_by(view, event)
    in_race = isinstance(view.match, Race) and isinstance(event, OWN_CAR)
    return [getattr(event, "seat", 0)] if in_race or isinstance(event, events.ScoreChanged) else ()


def cause_of(view: MatchView[Any], event: Event) -> str:
    before = view.events_before
    flick = next((e for e in before if isinstance(e, events.CarFlicked)), None)
    chips = [e for e in before if isinstance(e, events.ChipDrawn | events.ChipPlayed)]
    in_race = isinstance(view.match, Race)
    match event:
        case events.FlickFailed() | events.CarCrashed() if flick:
            return _blame(view, flick)
        case events.CarDisqualified(_, car) if flick and not in_race:
            return _blame(view, flick) if car == flick.car else _knock(view, flick)
        case events.ChipDrawn() if flick:
            return tr("The {car} car hit a power-up.", car=flick.car)
        case events.CarDamaged() | events.CarRepaired() | events.CarDisqualified() if chips:
            name, chip = view.name(chips[-1].seat), chip_name(view.track, chips[-1].chip)
            return tr("That was {name}'s {chip}.", name=name, chip=chip)
        case events.CarDamaged() if any(isinstance(e, events.CarCrashed) for e in before):
            return tr("The crash did it. Another one means starting the lap again.")
        case events.PointsBanked(_, _, score) if score >= view.match.goal:
            return tr("Points that reach the goal are banked at once.")
        case events.TurnMissed():
            return ""
    if flick and in_race and isinstance(event, OWN_CAR) and event.seat != flick.seat:
        return _knock(view, flick)
    return ""


def _knock(view: MatchView[Any], flick: events.CarFlicked) -> str:
    return tr("{name}'s flick knocked it.", name=view.name(flick.seat))


def _blame(view: MatchView[Any], flick: events.CarFlicked) -> str:
    """The view's match still stands as before the flick, so it can be tried as it was aimed."""
    if flick.aimed is None or flick.aimed == (flick.angle, flick.power):
        return ""
    match = view.match
    if not comes_off(match, as_aimed(match, Flick(flick.car, *flick.aimed)), flick.car):
        return tr("It would have gone wrong without the wobble too.")
    strayed = round(geometry.turn_between(flick.aimed[0], flick.angle))
    if strayed > 0:
        return tr("The aim was good, but it wobbled {degrees}° left.", degrees=strayed)
    if strayed < 0:
        return tr("The aim was good, but it wobbled {degrees}° right.", degrees=-strayed)
    return tr("The aim was good, but the power wobbled.")
