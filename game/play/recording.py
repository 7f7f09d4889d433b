"""A match as a file: the resolved content, every action and what came of it."""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from game.content.frozen import freeze
from game.content.writing import write_file
from game.engine.actions import Action
from game.engine.events import Event
from game.engine.match import Match
from game.engine.track import Track
from game.play.seats import Seat

FORMAT = 1


class Recording:
    def __init__(self, track: Track, seats: Sequence[Seat], seed: int) -> None:
        self.track, self.seats, self.seed = track, seats, seed
        self.opening: list[dict[str, Any]] = []
        self.steps: list[dict[str, Any]] = []

    def begin(self, match: Match[Any], events: Sequence[Event]) -> None:
        self.match = match
        self.opening = [event.to_json() for event in events]

    def add(self, match: Match[Any], seat: int, action: Action, events: Sequence[Event]) -> None:
        self.match = match
        happened = [event.to_json() for event in events]
        self.steps.append({"seat": seat, "action": action.to_json(), "events": happened})

    def to_json(self) -> dict[str, Any]:
        return {
            "format": FORMAT,
            "kind": "replay",
            "track": self.track.derived(freeze),
            "seats": [{"player": seat.player, "racer": seat.racer_id} for seat in self.seats],
            "seed": self.seed,
            "opening": self.opening,
            "steps": self.steps,
            "winners": self.match.state.winners,
            "summary": self.match.summary(),
        }

    def save(self, path: Path) -> None:
        write_file(path, json.dumps(self.to_json(), separators=(",", ":")).encode())
