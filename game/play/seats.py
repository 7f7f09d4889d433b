"""Who sits where, and how a bot takes its turn."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from game.engine.rules.actions import Action
from game.engine.rules.chance import Chance
from game.engine.rules.help import NO_HELP, Help
from game.engine.rules.match import Match
from game.engine.rules.named_bots import NAMED_BOTS, title_of
from game.engine.rules.questions import answering
from game.engine.rules.ruleset import Bot, Ruleset
from game.engine.rules.track import Track
from game.formats.kinds.games import Racer
from game.formats.problems import BadInput
from game.words import Verbatim, listed, suggestion, tr

HUMAN, GUEST = "human", "guest"
BOTS = ("random", "easy", "normal", "hard")


class NoSuchPlayer(BadInput):
    pass


@dataclass(frozen=True)
class Seat:
    player: str
    """`human`, `guest` (a person at another screen), a bot's level, or a mod's MOD-ID/BOT-ID."""
    racer_id: str
    racer: Racer
    nickname: str = ""
    """What a player typed, to go by instead of the racer's name."""
    help: Help = NO_HELP
    face: str = ""
    """A picture's id. It takes the place of the racer's portrait, whatever the game."""
    profile: str = ""
    """The id of the profile that is credited with the result."""

    def __post_init__(self) -> None:
        if self.face and self.racer.portrait != self.face:
            object.__setattr__(self, "racer", self.racer.model_copy(update={"portrait": self.face}))

    @property
    def name(self) -> str:
        return Verbatim(self.nickname) or tr(self.racer.name)

    @property
    def is_person(self) -> bool:
        return self.player in (HUMAN, GUEST)


def seat_players(track: Track, players: Sequence[str]) -> list[Seat]:
    """Give each player one of the game's racers, in order."""
    racers = track.racers.items()
    return [Seat(player, *racer) for player, racer in zip(players, racers, strict=False)]


def fitting_counts(track: Track) -> list[int]:
    """The track's numbers of players that also suit its options."""
    return [count for count in track.players if not unfit_count(track, count)]


def usual_players(track: Track) -> list[str]:
    """One person against as few bots as the track allows, but at least one if it can be."""
    counts = fitting_counts(track) or track.players
    count = next((count for count in counts if count > 1), 1)
    return [HUMAN] + ["normal"] * (count - 1)


def bot_levels(ruleset: Ruleset) -> list[str]:
    return [level for level in BOTS if level == "random" or level in ruleset.bots]


def named_bots(ruleset: Ruleset) -> list[str]:
    """Those of mods that can play it."""
    return [id for id, bot in NAMED_BOTS.items() if bot.ruleset in (None, ruleset.id)]


def find_player(written: str, ruleset: Ruleset, people: Sequence[str] = ()) -> str:
    """A mod's bot goes by MOD-ID/BOT-ID, or by its own id while that is clear."""
    name, usual = written.strip().lower(), (*people, *BOTS)
    if name in usual:
        return name
    suited = named_bots(ruleset)
    called = [id for id in NAMED_BOTS if name in (id, id.partition("/")[2])]
    meant = [id for id in called if id in suited]
    if len(meant) == 1:
        return meant[0]
    if meant:
        hint = f"several mods have such a bot, so use {listed(meant, 'or')}"
    elif called:
        hint = f'it plays only the ruleset "{NAMED_BOTS[called[0]].ruleset}"'
    else:
        ids = (id if "/" in name else id.partition("/")[2] for id in suited)
        hint = suggestion(name, [*usual, *ids])
    raise NoSuchPlayer(f'"{name}" cannot play here; {hint}')


def bot_name(player: str) -> str:
    """Of a mod's bot, even one that has gone."""
    return tr(NAMED_BOTS[player].name) if player in NAMED_BOTS else Verbatim(title_of(player))


def absent_bots(ruleset: Ruleset, seats: Sequence[Seat]) -> list[str]:
    """A sentence for each bot of a saved match that no loaded and trusted mod has."""
    players = dict.fromkeys(seat.player for seat in seats if "/" in seat.player)
    return [
        tr(
            'The bot "{bot}" needs the mod "{mod}", and your trust in it. A normal bot stands in.',
            bot=bot_name(player),
            mod=player.partition("/")[0],
        )
        for player in players
        if player not in named_bots(ruleset)
    ]


def unfit_count(track: Track, count: int) -> str | None:
    """Why this many cannot play the track with its present options, or None if they can."""
    if count not in track.players:
        counts = listed(track.players, tr("or"))
        return tr(
            "{track} is for {counts} players, not {count}",
            track=track.name,
            counts=counts,
            count=count,
        )
    check = track.ruleset.check_players
    return check(track, count) if check else None


def bot_chance(seed: int) -> Chance:
    """Bots' own stream for a match with this seed. It says nothing of the match's dice."""
    return Chance(seed ^ 0x5DEECE66D1CEB075).fork()


def bot_of(ruleset: Ruleset, level: str) -> Bot:
    """A level that the ruleset lacks plays as `normal`, and so does a mod's bot that has gone."""
    if level in NAMED_BOTS and level in named_bots(ruleset):
        return answering(NAMED_BOTS[level])
    return answering(ruleset.bots.get(level) or ruleset.bots["normal"])


def bot_action(match: Match[Any], seat: int, level: str, chance: Chance) -> Action:
    """What a bot does, from its seat's view."""
    if level == "random":
        return match.random_action(seat, chance)
    return bot_of(match.track.ruleset, level)(match.view(seat, chance), seat, chance)
