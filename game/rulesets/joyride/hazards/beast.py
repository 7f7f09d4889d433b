"""Where the Hippaboon is, and what makes it move."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from game.api import Node
from game.api.hex import Hex
from game.api.joyride import events
from game.rulesets.joyride.hazards.platforms import (
    Platform,
    nearby_platforms,
    platform_at,
    platforms_of,
)
from game.rulesets.joyride.model.race import Race
from game.rulesets.joyride.model.steps import Choice, ForcedMove


def beast_node(race: Race) -> Node | None:
    return next(iter(race.state.scene.with_trait("beast")), None)


def beast_platform(race: Race) -> Platform | None:
    """None with no beast, or while the ground has just gone from under it."""
    beast = beast_node(race)
    return platform_at(race.board, beast.at) if beast else None


def beast_destinations(race: Race, step: Choice | ForcedMove | None = None) -> list[Platform]:
    """The nearby platforms, and in a forced move the pieces of a platform that has split."""
    if not (isinstance(step, ForcedMove) and beast_node(race)):
        platform = beast_platform(race)
        return nearby_platforms(race.board, platform) if platform else []
    pieces = _pieces(race, step)
    nearby = nearby_platforms(race.board, Platform(frozenset(step.platform)))
    return nearby + pieces if len(pieces) > 1 else nearby


def disturb(race: Race, hexes: Iterable[Hex]) -> None:
    """A crash or a blast in a player's turn forces the beast off a platform that it touches."""
    platform = beast_platform(race) if race.state.turn else None
    if platform and not platform.hexes.isdisjoint(hexes):
        _force(race, platform)


@contextmanager
def reshaping(race: Race) -> Iterator[None]:
    """Wrap a change to the board. If it changes the beast's platform, a move is forced."""
    before = beast_platform(race)
    yield
    if before and beast_platform(race) != before:
        _force(race, before)


def move_beast(race: Race, seat: int, to: Platform, *, forced: bool) -> None:
    if beast := beast_node(race):
        start, beast.at = beast.at, to.perch
        race.emit(events.BeastMoved(seat, beast.name, start, to.perch, forced))


def strand_beast(race: Race, step: ForcedMove) -> None:
    """With nowhere to go it keeps to what is left of its platform, or else leaves the game."""
    beast, pieces = beast_node(race), _pieces(race, step)
    if beast and not pieces:
        race.state.scene.remove(beast.name)
        race.emit(events.BeastRemoved(beast.name))
    elif beast and beast.at not in pieces[0].hexes:
        move_beast(race, step.seat, pieces[0], forced=True)


def pass_control(race: Race) -> None:
    if beast_node(race):
        race.state.control = (race.state.control + 1) % len(race.seats)
        race.emit(events.ControlPassed(race.state.control))


def _pieces(race: Race, step: ForcedMove) -> list[Platform]:
    return [each for each in platforms_of(race.board) if not each.hexes.isdisjoint(step.platform)]


def _force(race: Race, platform: Platform) -> None:
    state = race.state
    # One crash or chain of blasts is one move, however many ways it touches the platform.
    if not any(isinstance(step, ForcedMove) for step in state.pending):
        seat = state.turn.seat if state.turn else state.control
        race.push(ForcedMove(seat, tuple(sorted(platform.hexes))))
