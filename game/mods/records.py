"""What the user has decided: which mods are off, and which code is trusted."""

import json
from itertools import count
from pathlib import Path

from pydantic import BaseModel, ConfigDict, Field

from game.content.folders import user_folder
from game.content.writing import write_file
from game.formats.problems import BadInput, Place, Problem
from game.mods.finding import find_mods


class Records(BaseModel):
    """Kept outside every mod, so that none can arrive with trust in itself."""

    model_config = ConfigDict(defer_build=True)
    disabled: list[str] = Field(default_factory=list)
    trusted: dict[str, str] = Field(default_factory=dict)
    """The fingerprint of the trusted code, by mod's id or script's path."""


def records_file() -> Path:
    return user_folder() / "mods.json"


def read_records() -> Records:
    """A damaged file trusts nothing, and leaves every mod off: any of them may have been."""
    read = _read()
    return read if isinstance(read, Records) else Records(disabled=[m.id for m in find_mods()])


def records_damage() -> Problem | None:
    read = _read()
    return None if isinstance(read, Records) else read


def _read() -> Records | Problem:
    place = Place(str(records_file()))
    try:
        return Records.model_validate(json.loads(records_file().read_bytes()))
    except (FileNotFoundError, NotADirectoryError):
        return Records()
    except OSError as error:
        cause = f"cannot be read ({error.strerror})"
    except json.JSONDecodeError as error:
        place, cause = Place(place.file, error.lineno, error.colno), "is damaged"
    except (ValueError, RecursionError):
        cause = "is damaged"
    message = f"this file {cause}, so every mod is off and none is trusted"
    advice = f"mend it, or switch mods on again, which keeps it as {_spare_file().name}"
    return Problem(place, "warning", f"{message}; {advice}")


def _spare_file() -> Path:
    names = (f"mods-damaged{f'-{number}' * (number > 1)}.json" for number in count(1))
    return next(path for name in names if not (path := user_folder() / name).exists())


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
    if (changed := records.model_copy(update=changes)) == records:
        return
    if records_damage():
        try:
            write_file(_spare_file(), records_file().read_bytes())
        except OSError as error:
            raise BadInput(f"error: cannot read {records_file()}: {error.strerror}") from error
    write_file(records_file(), changed.model_dump_json(indent=2).encode())
