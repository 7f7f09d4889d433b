"""Which tracks the menu shows."""

import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass

from game.player.settings import Settings
from game.ui.screens.menu.tracks.catalogue import Card
from game.words import tr

FAVOURITES, RECENT = "favourites", "recent"
USUAL_DIFFICULTIES = ("Low", "Medium", "High")


@dataclass(frozen=True)
class Filters:
    shelf: str | None = None
    """A game's name, `FAVOURITES`, `RECENT`, or None for all."""
    players: int | None = None
    difficulty: str | None = None
    search: str = ""

    @property
    def narrowed(self) -> bool:
        return bool(self.players or self.difficulty or self.search.strip())

    def shelved(self, cards: Sequence[Card], settings: Settings) -> list[Card]:
        if self.shelf == RECENT:
            by_id = {card.id: card for card in cards}
            return [by_id[id] for id in dict.fromkeys(settings.recent) if id in by_id]
        if self.shelf == FAVOURITES:
            return [card for card in cards if card.id in settings.favourites]
        return [card for card in cards if self.shelf in (None, shelf_of(card))]

    def apply(self, cards: Sequence[Card], settings: Settings) -> list[Card]:
        """A search puts the tracks that have its words in their names first."""
        found = [
            card
            for card in self.shelved(cards, settings)
            if self.players in (None, *card.players) and self.difficulty in (None, card.difficulty)
        ]
        if not (words := _plain(self.search).split()):
            return found
        found = [c for c in found if _has(words, c.name, c.game, c.ruleset, c.description, c.id)]
        return sorted(found, key=lambda card: not _has(words, card.name))


def shelf_of(card: Card) -> str:
    if card.untrusted:
        return tr("To trust")
    return tr("To mend") if card.fault else card.game


def difficulties(cards: Sequence[Card]) -> list[str]:
    """From the easiest up, and then any in a track's own words."""
    found = {card.difficulty for card in cards if card.difficulty}
    usual = [each for each in USUAL_DIFFICULTIES if each in found]
    return usual + sorted(found.difference(usual))


def _has(words: list[str], *texts: str) -> bool:
    """In English or in the player's language."""
    whole = _plain(" ".join([*texts, *map(tr, texts)]))
    return all(word in whole for word in words)


def _plain(text: str) -> str:
    """With no capitals or accents."""
    letters = unicodedata.normalize("NFKD", text.casefold())
    return "".join(letter for letter in letters if not unicodedata.combining(letter))
