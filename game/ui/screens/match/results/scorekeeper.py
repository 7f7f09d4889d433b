"""Credits a finished match to the profiles that played it."""

from functools import partial
from typing import NamedTuple

from game.play.cup import CupRun, places
from game.play.host.host import Host, day_of
from game.play.recording.recording import Recording
from game.play.story import feats_of, story_of
from game.player.profiles.profile import Profile, Record
from game.ui.app import App
from game.ui.screens.profiles.trophies import Trophy, trophies_of
from game.words import tr, tr_count


class News(NamedTuple):
    heading: str
    words: str
    picture: str = "trophies/flag"
    trophy: Trophy | None = None


class Scorekeeper:
    """It counts a match once, at the action that ends it, even if that is undone and redone."""

    def __init__(self, app: App, host: Host, *, counts: bool) -> None:
        self.app, self._host = app, host
        self._counted = host.finished or not counts
        self._before: dict[str, Profile] = {}
        self._records: list[News] = []
        host.listeners.append(self._count)

    def _credited(self) -> dict[int, str]:
        ids = {index: seat.profile for index, seat in enumerate(self._host.seats) if seat.profile}
        return {index: id for index, id in ids.items() if id in self.app.profiles.all}

    def _count(self) -> None:
        if self._counted or not self._host.finished:
            return
        self._counted = True
        recording, credited = self._host.recording, self._credited()
        self._before = {id: self.app.profiles.all[id] for id in credited.values()}
        winning = credited.keys() & recording.match.state.winners
        story = story_of(recording) if winning else None
        for seat, id in credited.items():
            feats = feats_of(recording, story, seat) if story else []
            self.app.profiles.change(id, partial(_add_feats, feats))
            if day := day_of(recording.track):
                self._count_day(recording, seat, id, day)
            else:
                self._count_race(recording, seat, id)

    def _count_day(self, recording: Recording, seat: int, id: str, day: str) -> None:
        place, rounds = places(recording.match)[seat], recording.match.state.round
        if self.app.profiles.record_day(day, place, rounds, id):
            heading = tr("Today's best for {name}", name=recording.seats[seat].name)
            words = tr_count(
                "Place {place} in {count} round",
                "Place {place} in {count} rounds",
                rounds,
                place=place,
            )
            self._records.append(News(heading, words, "menu/today"))

    def _count_race(self, recording: Recording, seat: int, id: str) -> None:
        track, state = recording.track, recording.match.state
        won, rounds = seat in state.winners, state.round
        own_laps = track.laps == (track.file.laps or track.ruleset.laps)
        timed = won and own_laps and not self.app.settings.practice

        def note(profile: Profile) -> None:
            fresh = Record(name=track.name, ruleset=track.ruleset.id)
            record = profile.records.setdefault(track.id, fresh)
            record.races, record.wins = record.races + 1, record.wins + won
            if timed:
                record.fewest_rounds = min(rounds, record.fewest_rounds or rounds)

        earlier = self._before[id].records.get(track.id)
        self.app.profiles.change(id, note)
        if timed and not (earlier and earlier.fewest_rounds and earlier.fewest_rounds <= rounds):
            heading = tr("New record for {name}", name=recording.seats[seat].name)
            words = tr_count("Won in {count} round", "Won in {count} rounds", rounds)
            self._records.append(News(heading, words))

    def count_cup(self, cup: CupRun) -> None:
        """Of one that has ended. The last place earns nothing, even on the podium."""
        order = cup.standings()
        for seat, id in self._credited().items():
            if seat != order[-1]:
                self.app.profiles.change(id, partial(_add_cup, cup.name, order.index(seat) + 1))

    def news(self, *, of_cup: bool = False) -> list[News]:
        """Those of the race, or those of the cup that it ended."""
        app, news = self.app, [] if of_cup else list(self._records)
        for id, before in self._before.items():
            if (now := app.profiles.all.get(id)) is None:
                continue
            had = {(t.name, t.colour) for t in trophies_of(before, app.loader) if t.won}
            heading = tr("New trophy for {name}", name=now.title)
            news += [
                News(heading, trophy.name, trophy=trophy)
                for trophy in trophies_of(now, app.loader)
                if trophy.won and (trophy.name, trophy.colour) not in had
                if (trophy.shape == "cup") == of_cup
            ]
        if self._before and app.profiles.troubles:
            where = tr("See your profile in the menu.")
            news.insert(0, News(tr("A problem with a profile"), where, "icons/warning"))
        return news


def _add_feats(feats: list[str], profile: Profile) -> None:
    profile.feats = list(dict.fromkeys([*profile.feats, *feats]))


def _add_cup(name: str, place: int, profile: Profile) -> None:
    profile.cups[name] = min(place, profile.cups.get(name, place))
