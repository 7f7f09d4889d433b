"""A match that is one race of a cup."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from game.engine.rules.track import Track
from game.formats.problems import BadInput
from game.play.cup import CupRun
from game.play.host.host import new_recording
from game.play.seats import Seat, unfit_count
from game.ui.app import App
from game.ui.screens.match.match_screen import MatchScreen
from game.ui.screens.match.results.cup import CupStandings
from game.view.client import Client


class CupRace(MatchScreen):
    _next: "CupRace | None" = None

    def _join(self, app: App, client: Client) -> None:
        super()._join(app, client)
        self.host.listeners.append(self._save_next_race)

    def _save_next_race(self) -> None:
        """As soon as this one ends, so that Continue finds the cup."""
        if self.host.finished and self._next is None:
            self._next = next_race(self.app, self._after(), self.host.seats)
            if self._next:
                self._next.host.recording.invitation = self.host.recording.invitation
                self._next.host.save()
            else:
                self.score.count_cup(self._after())

    def _after(self) -> CupRun:
        cup = self.host.recording.cup
        assert cup is not None
        return cup.after(self.host.recording.match)

    def _undo_moment(self) -> int | None:
        return None if self.host.finished else super()._undo_moment()

    def restart(self) -> None:
        """In a cup, the results lead on to the standings."""
        race = self._next
        going_on = (race.client.track.name, partial(self.app.home, race)) if race else None
        self.app.pop()
        news = self.score.news(of_cup=True)
        self.app.push(CupStandings(self.app, self._after(), self.client.seats, going_on, news))


def next_race(app: App, cup: CupRun, seats: Sequence[Seat]) -> CupRace | None:
    """A track that has gone, broken or lost its trust since the cup began is passed over."""
    for index, track_id in enumerate(cup.remaining):
        try:
            track = cup.adapted(app.loader.track(track_id))
            if track.waiting or unfit_count(track, len(seats)):
                continue
            order = cup.starting_order(len(seats))
            recording = new_recording(track, _seated(track, seats), order=order)
        except (BadInput, ValueError):
            continue
        recording.cup = cup.model_copy(update={"remaining": cup.remaining[index + 1 :]})
        return CupRace.resuming(app, recording)
    return None


def _seated(track: Track, seats: Sequence[Seat]) -> list[Seat]:
    """Each game has its own racers, so players keep their names and faces from game to game.

    They keep their colours too, where this game has them.
    """
    if all(seat.racer_id in track.racers for seat in seats):
        return list(seats)
    free, racers = list(track.racers), {}
    for same_colour in (True, False):
        for index, seat in enumerate(seats):
            fitting = [
                r for r in free if track.racers[r].colour == seat.racer.colour or not same_colour
            ]
            if fitting and index not in racers:
                racers[index] = free.pop(free.index(fitting[0]))
    return [
        replace(
            seat,
            racer_id=racers[index],
            racer=track.racers[racers[index]],
            nickname=str(seat.name),
            face=seat.racer.portrait or "",
        )
        for index, seat in enumerate(seats)
    ]
