"""A try at a challenge that a search can branch from."""

from pathlib import Path
from typing import Any, NamedTuple, Self

from game.api.crash_cup.actions import Flick
from game.content.documents import open_document
from game.content.loader import Loader
from game.engine.rules.actions import Action
from game.engine.rules.match import Match
from game.formats.problems import ContentError, Problems
from game.play.challenges.attempt import Attempt
from game.play.challenges.challenge import Challenge, read_challenge
from game.play.seats import bot_action, bot_chance

MOST_ACTIONS = 60


def read(path: Path, loader: Loader) -> Challenge:
    tree = open_document(path, "challenge", problems := Problems())
    if tree is None or (challenge := read_challenge(tree, loader, problems)) is None:
        raise ContentError(problems)
    return challenge


def is_flicked(challenge: Challenge) -> bool:
    return Flick in challenge.track.ruleset.actions


class Position(NamedTuple):
    attempt: Attempt
    match: Match[Any]

    @classmethod
    def opening(cls, challenge: Challenge) -> Self:
        attempt, recording = Attempt.begin(challenge)
        match = recording.match.copy()
        # A flick's contacts and paths cost more than the flick.
        match.recording = any("contacts" in each.where for each in challenge.conditions)
        return cls(attempt, match)

    def after(self, action: Action) -> "Position":
        match = self.match.copy()
        return Position(self.attempt.play(match, action), match)

    def allows(self, action: Action) -> bool:
        challenge = self.attempt.challenge
        return challenge.allows(action.verb) and not self.match.refusal(0, action)

    @property
    def perfect(self) -> bool:
        return self.attempt.stars == self.attempt.challenge.most_stars

    @property
    def spoilt(self) -> bool:
        """Whether every star can no longer be had."""
        if self.attempt.over:
            return not self.perfect
        return any(map(self.attempt.has_missed, self.attempt.extras))


def bot_stars(start: Position, level: str, seed: int) -> int:
    """What a bot earns. It plays to win the game, and knows nothing of the challenge."""
    position, chance = start, bot_chance(seed)
    for _ in range(MOST_ACTIONS):
        if position.attempt.over:
            break
        wishes = (bot_action(position.match, 0, each, chance) for each in (level, level, "easy"))
        action = next(filter(position.allows, wishes), None)
        position = position.after(action or position.attempt.choices(position.match)[0])
    return position.attempt.stars
