"""What a player has chosen, kept in the user's folder."""

import json
from pathlib import Path
from typing import Annotated, Any

from pydantic import BaseModel, ConfigDict, Field

from game.content.folders import user_folder
from game.content.writing import write_file
from game.formats.stored import StoredKind, Unreadable


class Settings(BaseModel):
    # Keys that a later Hairpin added within this format are kept.
    model_config = ConfigDict(extra="allow", frozen=True, allow_inf_nan=False)

    language: str = "en"
    text_size: Annotated[float, Field(ge=0.5, le=2)] = 1
    reduced_motion: bool = False
    camera: bool = True
    """Whether it follows the action."""
    volume: Annotated[float, Field(ge=0, le=1)] = 0.5
    speed: Annotated[float, Field(ge=0.25, le=16)] = 1
    bot_speed: Annotated[float, Field(ge=1, le=16)] = 1
    full_screen: bool = False
    aiming_aid: bool = False
    practice: bool = False
    invite_address: Annotated[str, Field(max_length=200)] = ""
    """Which of this computer's addresses guests use. By default, the likeliest."""
    names: list[Annotated[str, Field(max_length=200)]] = Field(default_factory=list)
    """From before there were profiles. The first profiles are made of them."""
    players: list[str] = Field(default_factory=list)
    """The ids of the profiles that last played, in seat order."""
    favourites: list[str] = Field(default_factory=list)
    recent: list[str] = Field(default_factory=list)
    """The ids of the tracks that were last played, the latest first."""


SETTINGS_FILES = StoredKind("settings", Settings)


def settings_path() -> Path:
    return user_folder() / "settings.json"


def load_settings() -> Settings:
    """Raises `Unreadable` if there is a file that cannot be used."""
    try:
        return SETTINGS_FILES.read(settings_path())
    except Unreadable:
        if settings_path().is_file():
            raise
        return Settings()


def store_settings(**changes: Any) -> None:
    """Changes only these keys, so that another copy of Hairpin keeps its own changes."""
    stored = {**SETTINGS_FILES.header(), **load_settings().model_dump(), **changes}
    write_file(settings_path(), json.dumps(stored, indent=2).encode())
