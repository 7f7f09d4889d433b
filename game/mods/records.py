"""What the user has decided: which mods are off, and which code is trusted."""

from pathlib import Path

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from game.content.folders import user_folder
from game.content.writing import write_file


class Records(BaseModel):
    """Kept outside every mod, so that none can arrive with trust in itself."""

    model_config = ConfigDict(defer_build=True)
    disabled: list[str] = Field(default_factory=list)
    trusted: dict[str, str] = Field(default_factory=dict)
    """The fingerprint of the trusted code, by mod's id or script's path."""


def records_file() -> Path:
    return user_folder() / "mods.json"


def read_records() -> Records:
    """A file that is absent or damaged trusts nothing."""
    try:
        return Records.model_validate_json(records_file().read_bytes())
    except (OSError, ValidationError):
        return Records()


def set_enabled(id: str, enabled: bool) -> None:
    records = read_records()
    disabled = {*records.disabled} - {id} if enabled else {*records.disabled, id}
    _change(records, disabled=sorted(disabled))


def set_trust(source: str, fingerprint: str | None) -> None:
    """Trust exactly this code or, with None, take trust back."""
    records = read_records()
    trusted = {**records.trusted, source: fingerprint}
    _change(records, trusted={key: value for key, value in trusted.items() if value})


def _change(records: Records, **changes: object) -> None:
    if (changed := records.model_copy(update=changes)) != records:
        write_file(records_file(), changed.model_dump_json(indent=2).encode())
