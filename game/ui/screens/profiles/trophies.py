"""Every trophy, and how near a profile is to it. They are worked out, and never stored."""

from collections.abc import Iterator
from typing import NamedTuple

from game.art import palette
from game.art.canvas import plain_look
from game.content.loader import Loader
from game.engine.rules.ruleset import RULESETS
from game.formats.kinds.looks import Look
from game.formats.problems import Problems
from game.play.cup import cup_files
from game.play.story import BEAT_HARD_BOT, COMEBACK, LED_THROUGHOUT
from game.player.profiles.profile import Profile
from game.words import tr, tr_count

GOLD, SILVER, BRONZE = METALS = (palette.GOLD, "#cfd3d8", "#d99a5b")
RED, BLUE, GREEN, PURPLE = "#e2553d", "#5aa9e6", "#7cc653", "#9c7bd0"


class Trophy(NamedTuple):
    name: str
    how: str
    """What earns it."""
    shape: str
    colour: str
    emblem: Look | str
    """A picture, or a few characters."""
    have: int
    need: int = 1

    @property
    def won(self) -> bool:
        return self.have >= self.need


def trophies_of(profile: Profile, loader: Loader) -> list[Trophy]:
    """Those of games and cups include any that mods add."""
    return [
        *_for_racing(profile),
        *_for_games(profile, loader),
        *_for_practice(profile),
        *_for_cups(profile, loader),
    ]


def _image(id: str) -> Look:
    return plain_look(image=id)


def _for_racing(profile: Profile) -> Iterator[Trophy]:
    records = profile.records.values()
    races, wins = sum(each.races for each in records), sum(each.wins for each in records)
    flag, compass = _image("trophies/flag"), _image("trophies/compass")
    yield Trophy(tr("Off we go"), tr("Finish a race."), "rosette", GREEN, flag, races)
    yield Trophy(tr("First win"), tr("Win a race."), "medal", GOLD, "1", wins)
    yield Trophy(tr("Champion"), tr("Win ten races."), "medal", GOLD, "10", wins, 10)
    yield Trophy(tr("Old hand"), tr("Finish 25 races."), "rosette", RED, "25", races, 25)
    how = tr("Finish a race on ten different tracks.")
    yield Trophy(tr("Explorer"), how, "shield", GREEN, compass, len(records), 10)
    feats = {
        COMEBACK: (
            tr("Comeback"),
            tr("Win after being last in the second half of a race."),
            ("shield", RED, _image("trophies/rocket")),
        ),
        LED_THROUGHOUT: (
            tr("Start to finish"),
            tr("Win a race without ever being behind."),
            ("shield", PURPLE, _image("trophies/crown")),
        ),
        BEAT_HARD_BOT: (
            tr("Bot beater"),
            tr("Win against a hard bot."),
            ("shield", BLUE, plain_look(image="faces/robot", colour=palette.WHITE)),
        ),
    }
    for feat, (name, how, look) in feats.items():
        yield Trophy(name, how, *look, feat in profile.feats)


def _for_games(profile: Profile, loader: Loader) -> Iterator[Trophy]:
    won = {record.ruleset for record in profile.records.values() if record.wins}
    for number, ruleset in enumerate(RULESETS.values()):
        if box := loader.box(ruleset.game, Problems()):
            racer = list(box.racers.values())[number % len(box.racers)]
            car = plain_look(image=racer.car, colour=racer.colour)
            name = tr("{game} winner", game=ruleset.name)
            how = tr("Win a game of {game}.", game=ruleset.name)
            yield Trophy(name, how, "medal", SILVER, car, ruleset.id in won)


def _for_practice(profile: Profile) -> Iterator[Trophy]:
    lessons, stars, days = len(profile.lessons), sum(profile.stars.values()), len(profile.days)
    how = tr("Finish five lessons.")
    yield Trophy(tr("Top of the class"), how, "rosette", BLUE, _image("coach"), lessons, 5)
    names = (tr("Rising star"), tr("Shining star"), tr("Superstar"))
    for name, metal, need in zip(names, METALS[::-1], (10, 50, 100), strict=True):
        how = tr_count(
            "Earn {count} star in challenges.", "Earn {count} stars in challenges.", need
        )
        yield Trophy(name, how, "star", metal, str(need), stars, need)
    how = tr("Finish Today's race on seven different days.")
    yield Trophy(tr("Every day"), how, "rosette", PURPLE, _image("menu/today"), days, 7)


def _for_cups(profile: Profile, loader: Loader) -> Iterator[Trophy]:
    listed = [file.name for file in cup_files(loader.library).values() if file]
    for cup in dict.fromkeys([*listed, *profile.cups]):
        place = profile.cups.get(cup, len(METALS) + 1)
        how = tr("Reach the podium of this cup, ahead of somebody.")
        if place <= len(METALS):
            yield Trophy(tr(cup), how, "cup", METALS[place - 1], str(place), 1)
        else:
            yield Trophy(tr(cup), how, "cup", GOLD, "", 0)
