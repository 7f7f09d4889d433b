"""A mod's manifest, and the patches with which it changes other content."""

import re
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BeforeValidator, Field

from game.formats.kinds.tokens import Untyped
from game.formats.model import ContentFile, Id, Name

PATCHABLE = ("games", "tracks", "maps")


def _mod_id(id: str) -> str:
    if not re.fullmatch(r"[a-z0-9][a-z0-9_-]{0,63}", id):
        raise ValueError(
            f'"{id}" cannot be a mod\'s id; use up to 64 of a-z, 0-9, "-" and "_", as in my-mod'
        )
    return id


def _target(target: str) -> str:
    folder, _, id = target.partition("/")
    if folder not in PATCHABLE or not id:
        raise ValueError(f'"{target}" cannot be patched; write games/ID, tracks/ID or maps/ID')
    return target


def _one_or_more(value: Any) -> Any:
    return [value] if isinstance(value, str) else value


ModId = Annotated[Id, AfterValidator(_mod_id)]
ModIds = Annotated[list[ModId], BeforeValidator(_one_or_more)]


class ModFile(ContentFile):
    kind: Literal["mod"] = "mod"
    id: ModId
    """The first part of the ids of its tracks, maps and images."""
    name: Name
    version: Name
    description: str = ""
    author: str = ""
    requires: ModIds = Field(default_factory=list)
    """Mods that it cannot do without. They load first."""
    after: ModIds = Field(default_factory=list)
    """Mods that load first if they are there. Where both change one thing, this one wins."""
    script: Name | None = None
    """A Python file in the mod to run when it loads, once it is trusted."""
    track: Id | None = None
    """The track that it was made to share. Dropping the mod on the window opens this one."""


class PatchFile(ContentFile):
    kind: Literal["patch"] = "patch"
    description: str = ""
    target: Annotated[Id, AfterValidator(_target)]
    """What to change: `games/ID`, `tracks/ID` or `maps/ID`."""
    set: Untyped = Field(default_factory=dict)
    """Laid over the target. Mappings merge; anything else is replaced."""
    add: Untyped = Field(default_factory=dict)
    """Items to put at the end of the target's lists."""
