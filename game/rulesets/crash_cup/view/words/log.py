"""The log's sentence for each event."""

from typing import Any

from game.api import Event, MatchView, listed, tr, tr_count
from game.api.crash_cup import events
from game.rulesets.crash_cup.view.dashboard.driver_card import chip_name


def sentence(view: MatchView[Any], event: Event) -> str | None:
    name = view.name(getattr(event, "seat", 0))
    match event:
        case events.OrderDrawn(order) if len(order) > 1:
            return tr("The order of play is {names}.", names=listed(map(view.name, order)))
        case events.CarFlicked(_, car, _, power, aimed=aimed):
            if knocked := knocked_by(view, event):
                others = listed(map(view.name, knocked))
                return tr("{name} knocks into {others}.", name=name, others=others)
            percent = round(100 * (aimed[1] if aimed else power))
            return tr(
                "{name} flicks {car} at {percent}% power.", name=name, car=car, percent=percent
            )
        case events.CarsSpread() if view.track.options.random_spread:
            return tr("The cars are scattered.")
        case events.LastRoundBegun(_, waiting):
            names = listed(map(view.name, waiting))
            return tr("{name} is there! One last turn for {names}.", name=name, names=names)
        case events.PlayOffBegun(seats, goal):
            names = listed(map(view.name, seats))
            return tr("{names} are level, and play on to {goal}.", names=names, goal=goal)
        case events.PhotoFinish(seats):
            return tr(
                "A photo finish! {name} went furthest over the line.", name=view.name(seats[0])
            )
        case events.BlockPlaced() if view.match.block is None:
            return tr("{name} puts down the drift block.", name=name)
        case events.CarDisqualified() | events.CarMissing() | events.CarCrashed():
            return event.reason
        case events.ChipRefused():
            return event.reason
        case events.ChipDrawn(_, chip):
            return tr("{name} draws {chip}.", name=name, chip=chip_name(view.track, chip))
        case events.ChipPlayed(_, chip):
            return tr("{name} plays {chip}.", name=name, chip=chip_name(view.track, chip))
    return _of_points(event, name) or _of_race(event, name)


def knocked_by(view: MatchView[Any], flick: events.CarFlicked) -> list[int]:
    """In a race, the other seats whose cars it moved."""
    cards = enumerate(getattr(view.match.state, "cards", ()))
    return [seat for seat, card in cards if seat != flick.seat and card.car in flick.paths]


def _of_points(event: Event, name: str) -> str | None:
    match event:
        case events.CarsSpread():
            return tr("{name} spreads the cars.", name=name)
        case events.DiceRolled(_, (one, other), again):
            if again:
                return tr(
                    "{name} rolls {one} and {other}, and must roll again.",
                    name=name,
                    one=one,
                    other=other,
                )
            return tr("{name} rolls {one} and {other}.", name=name, one=one, other=other)
        case events.PointsDoubled(_, at_risk):
            return tr("A double! {name} now has {count} points at risk.", name=name, count=at_risk)
        case events.FlickSucceeded(_, _, at_risk, True):
            return tr("What a drift! {name} has {count} points at risk.", name=name, count=at_risk)
        case events.FlickSucceeded(_, _, at_risk):
            return tr_count(
                "{name} scores, and has {count} point at risk.",
                "{name} scores, and has {count} points at risk.",
                at_risk,
                name=name,
            )
        case events.FlickFailed(_, reason, 0):
            return reason
        case events.FlickFailed(_, reason, lost):
            return tr_count(
                "{reason} {name} loses {count} point.",
                "{reason} {name} loses {count} points.",
                lost,
                reason=reason,
                name=name,
            )
        case events.ScoreChanged(_, _, score):
            return tr_count(
                "{name} now has {count} point.", "{name} now has {count} points.", score, name=name
            )
        case events.PointsBanked(_, points, score):
            return tr_count(
                "{name} banks {count} point, for {score} in all.",
                "{name} banks {count} points, for {score} in all.",
                points,
                name=name,
                score=score,
            )
    return None


def _of_race(event: Event, name: str) -> str | None:
    match event:
        case events.PowerUpPlaced():
            return tr("{name} places a power-up.", name=name)
        case events.CarPlaced():
            return tr("{name} lines up at the start.", name=name)
        case events.CarPutBack():
            return tr("{name} is put back on the track.", name=name)
        case events.CarDamaged():
            return tr("{name} now has a defective car.", name=name)
        case events.CarRepaired():
            return tr("{name} has an intact car again.", name=name)
        case events.LapCompleted(_, laps):
            return tr("{name} completes lap {lap}.", name=name, lap=laps)
        case events.GateMissed(_, _, 0):
            return tr("{name} missed the finish line, and must go back to cross it.", name=name)
        case events.GateMissed(_, _, gate):
            return tr(
                "{name} missed gate {number}, and must go back for it.", name=name, number=gate
            )
        case events.TurnMissed():
            return tr("{name} is stuck in oil and misses a turn.", name=name)
    return None
