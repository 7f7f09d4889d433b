"""Decides what a seat or a spectator may know. All that a client learns of a match passes here."""

from dataclasses import dataclass
from typing import Any

from game.engine.rules.chance import Chance
from game.engine.rules.events import Event
from game.engine.rules.match import Match
from game.play.recording.recording import Recording
from game.play.seats import HUMAN


def conceal(match: Match[Any], viewer: int | None) -> Match[Any]:
    """Take from a copy of a match the dice to come, and all else that the viewer may not know."""
    match.state.chance = Chance(0)
    match.conceal_from(viewer)
    return match


@dataclass(frozen=True)
class Update:
    """One step, as a viewer may know it. It does not hold the action, which may be secret."""

    seat: int | None
    events: list[tuple[Event, Match[Any] | None]]
    """Each with the match as it then stood, if the match `records_each_event`."""
    match: Match[Any]


class Feed:
    """A match and its past, as one viewer may know them."""

    def __init__(self, recording: Recording, viewer: int | None) -> None:
        self._recording = recording
        self.viewer = viewer
        """A seat, or None for a spectator."""

    def __len__(self) -> int:
        return len(self._recording.steps)

    def match_at(self, moment: int) -> Match[Any]:
        return self._shown(self._recording.match_at(moment))

    def update(self, step: int) -> Update:
        events = [
            (told, match and self._shown(match))
            for event, match in self._recording.events_with_states(step)
            if (told := self._told(event)) is not None
        ]
        return Update(self._recording.steps[step].seat, events, self.match_at(step + 1))

    def events(self, step: int) -> list[Event]:
        told = map(self._told, self._recording.events_of(step))
        return [event for event in told if event is not None]

    def _shown(self, match: Match[Any]) -> Match[Any]:
        return conceal(match, self.viewer)

    def _told(self, event: Event) -> Event | None:
        return event.told_to(self.viewer)


class _OpenFeed(Feed):
    def _shown(self, match: Match[Any]) -> Match[Any]:
        return match

    def _told(self, event: Event) -> Event | None:
        return event


def replay_feed(recording: Recording) -> Feed:
    """A finished match keeps no secrets. One that can go on is seen by its only person, if any."""
    if recording.match.finished:
        return _OpenFeed(recording, None)
    people = [index for index, seat in enumerate(recording.seats) if seat.player == HUMAN]
    return Feed(recording, people[0] if len(people) == 1 else None)
