"""What scripts can do in Rumble Rage and Drift Derby."""

from collections.abc import Sequence

from game.api import Outcome, tr
from game.api.crash_cup import Driver, events
from game.rulesets.crash_cup.face import CupFace
from game.rulesets.crash_cup.flicking import CupMatch
from game.rulesets.crash_cup.model.state import ArenaState


class ArenaFace(CupFace[CupMatch[ArenaState]]):
    @property
    def drivers(self) -> Sequence[Driver]:
        state = self._match.state
        return [
            Driver(seat, score, state.at_risk if seat == state.seat else 0)
            for seat, score in enumerate(state.scores)
        ]

    def add_points(self, seat: int, points: int) -> Outcome:
        if reason := self._no_seat(seat):
            return Outcome(reason)
        scores = self._match.state.scores
        points = max(int(points), -scores[seat])
        if not points:
            return Outcome(tr("That changes no score."))
        scores[seat] += points
        self._match.emit(events.ScoreChanged(seat, points, scores[seat]))
        return Outcome()

    def damage(self, seat: int) -> Outcome:
        return _only_in_a_race()

    def repair(self, seat: int) -> Outcome:
        return _only_in_a_race()

    def skip_turn(self, seat: int) -> Outcome:
        return _only_in_a_race()

    def give_chip(self, seat: int, chip: str) -> Outcome:
        return _only_in_a_race()

    def set_flicks(self, count: int) -> Outcome:
        return _only_in_a_race()

    def ram(self) -> Outcome:
        return _only_in_a_race()


def _only_in_a_race() -> Outcome:
    return Outcome(tr("That is possible only in a race."))
