"""Who sits where, as it is changed at set-up."""

from collections.abc import Sequence
from dataclasses import replace

from game.engine.rules.help import NO_HELP
from game.engine.rules.track import Track
from game.play.seats import GUEST, HUMAN, Seat, seat_players, usual_players
from game.ui.app import App
from game.ui.screens.setup.quick import last_players, seat_of_profile, with_profiles


class Seating:
    """It begins with those who played last, and bots of the level `bots` in the other seats."""

    def __init__(self, app: App, track: Track, counts: Sequence[int], bots: str) -> None:
        self.app, self.track, self.counts, self.bots = app, track, counts, bots
        app.profiles.reload()
        people = (last_players(app) or [app.profiles.current_id])[: max(counts)]
        fewest = max(len(people), len(usual_players(track)))
        count = next((count for count in counts if count >= fewest), max(counts))
        players = [HUMAN] * len(people) + [bots] * (count - len(people))
        self.seats = with_profiles(app, seat_players(track, players), people)

    def index_of(self, profile: str) -> int | None:
        return next((n for n, seat in enumerate(self.seats) if seat.profile == profile), None)

    def follow_profiles(self) -> None:
        """Take over any new name, face or help."""
        for index, seat in enumerate(self.seats):
            if seat.profile in self.app.profiles.all:
                self.seats[index] = seat_of_profile(self.app, seat, seat.profile)

    def remember(self) -> None:
        if players := [seat.profile for seat in self.seats if seat.profile]:
            self.app.change_settings(players=players)

    def toggle(self, profile: str) -> None:
        """A player joins in the place of a bot if there is one. A bot replaces one who leaves."""
        if (index := self.index_of(profile)) is not None:
            self.set_player(index, self.bots)
            return
        if all(seat.is_person for seat in self.seats) and len(self.seats) < max(self.counts):
            self.add()
        index = self.spare_seat()
        self.seats[index] = seat_of_profile(self.app, self.seats[index], profile)

    def spare_seat(self) -> int:
        """The first bot's, or else the last."""
        bots = (index for index, seat in enumerate(self.seats) if not seat.is_person)
        return next(bots, len(self.seats) - 1)

    def set_player(self, index: int, player: str) -> None:
        """A person at this screen is the first profile that has no seat, or else a new one."""
        seat, profiles = self.seats[index], self.app.profiles
        if player == seat.player:
            return
        if player == HUMAN:
            free = next((id for id in profiles.all if self.index_of(id) is None), None)
            self.seats[index] = seat_of_profile(self.app, seat, free or profiles.add())
        elif player == GUEST or seat.is_person:
            help = seat.help if player == GUEST else NO_HELP
            racer = self.track.racers[seat.racer_id]
            self.seats[index] = Seat(player, seat.racer_id, racer, help=help)
        else:
            self.seats[index] = replace(seat, player=player)

    def add(self) -> None:
        taken = {seat.racer_id for seat in self.seats}
        racer = next(id for id in self.track.racers if id not in taken)
        self.seats.append(Seat(self.bots, racer, self.track.racers[racer]))

    def next_racer(self, index: int, step: int) -> None:
        """An earlier person has chosen, and keeps their racer; any other seat swaps."""
        own, racers = self.seats[index], self.track.racers
        kept = {seat.racer_id for seat in self.seats[:index] if seat.is_person}
        ids = [id for id in racers if id not in kept]
        racer = ids[(ids.index(own.racer_id) + step) % len(ids)]
        for other, seat in enumerate(self.seats):
            if seat.racer_id == racer:
                self.seats[other] = replace(seat, racer_id=own.racer_id, racer=racers[own.racer_id])
        self.seats[index] = replace(own, racer_id=racer, racer=racers[racer])
