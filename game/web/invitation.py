"""The links of a match's guests. They are kept apart from its save, which may be shared."""

import json
import secrets
from contextlib import suppress
from pathlib import Path

from pydantic import BaseModel, Field

from game.content.folders import user_folder
from game.content.writing import write_file
from game.formats.stored import StoredKind

LINK_SAFE = r"^[\w-]{16,64}$"


def new_secret() -> str:
    return secrets.token_hex(16)


class Pass(BaseModel):
    """A guest's right to one seat."""

    token: str = Field(default_factory=new_secret, pattern=LINK_SAFE)
    taken: bool = False
    reserved: bool = False
    """After a guest was removed, only the seat's own link leads to it."""
    lent: bool = False
    undone: int = 0
    """How many of its decisions were taken back. They still count, so that no number recurs."""


class Invitation(BaseModel):
    door: str = Field(default_factory=new_secret, pattern=LINK_SAFE)
    """The first part of every path."""
    host_token: str = Field(default_factory=new_secret, pattern=LINK_SAFE)
    passes: dict[int, Pass] = Field(default_factory=dict)
    port: int | None = Field(default=None, ge=1, le=65535)


INVITATIONS = StoredKind("invitation", Invitation)


def _path_of(name: str) -> Path:
    return user_folder() / "invitations" / f"{name}.json"


def load_invitation(name: str) -> Invitation:
    """A save from another computer gets new links. Raises `Unreadable`."""
    path = _path_of(name)
    return INVITATIONS.read(path) if path.is_file() else Invitation()


def store_invitation(name: str, invitation: Invitation) -> None:
    """Raises `BadInput`."""
    path = _path_of(name)
    with suppress(OSError):  # writing will name the cause
        path.parent.parent.mkdir(parents=True, exist_ok=True)
        path.parent.mkdir(mode=0o700, exist_ok=True)
    stored = {**INVITATIONS.header(), **invitation.model_dump(mode="json")}
    write_file(path, json.dumps(stored, indent=2).encode())
