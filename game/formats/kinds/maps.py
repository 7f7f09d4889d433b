"""What maps of every layout have in common. Each layout adds its own keys."""

from typing import Literal

from pydantic import Field

from game.formats import limits
from game.formats.kinds.scenery import Dressed
from game.formats.kinds.tokens import Placement
from game.formats.model import ContentFile, Id, Name


class MapFile(Dressed, ContentFile):
    kind: Literal["map"] = "map"
    name: Name | None = None
    description: str = ""
    layout: Id
    tokens: list[Placement] = Field(default_factory=list, max_length=limits.TOKENS)
    """Tokens that every track on this map has."""
