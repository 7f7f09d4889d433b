"""The help that one player has asked for."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Help:
    """It lets a small child and a grown-up have a close game. Only `less_wobble` touches rules."""

    aiming_aid: bool = False
    """Lean a pull towards its target, and show how far the flick would slide."""
    less_wobble: bool = False
    """Flicks stray less from their aim."""
    pictures: bool = False
    """Show what to do in pictures, for someone who cannot read yet."""
    hand: bool = False
    """A hand shows how to pull a car back."""

    def __bool__(self) -> bool:
        return any(vars(self).values())


NO_HELP = Help()
