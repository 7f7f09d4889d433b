"""What each action chip is called, looks like and does."""

from game.api import Look, TokenType, Track
from game.rulesets.crash_cup.model.content import ChipType
from game.rulesets.crash_cup.model.pieces import type_with


def chip_entry(track: Track, chip: str) -> ChipType:
    entry: ChipType = track.rules.chip_types.get(chip) or ChipType()
    return entry


def chip_type(track: Track, chip: str) -> TokenType:
    """A chip's name, description and look. A token type with its `chip` trait may give them."""
    entry, name = chip_entry(track, chip), type_with(track, "chip", chip)
    token = track.token_types[name] if name else TokenType(look=Look(label=chip[:2].upper()))
    return TokenType.model_construct(
        name=entry.name or token.name or chip.replace("-", " ").capitalize(),
        description=entry.description or token.description,
        look=Look(image=entry.image) if entry.image else token.look,
    )


def kept_chips(track: Track) -> list[str]:
    """The chips that wait on a driver card. The others act straight away."""
    return [chip for chip, entry in track.rules.chip_types.items() if not entry.at_once]
