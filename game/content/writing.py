"""Writes files so that a failure leaves the old one as it was."""

import os
import time
import uuid
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from game.formats.problems import BadInput

# Windows' "access denied" and "sharing violation", and the seconds to wait between tries.
_HELD, _WAITS = (5, 32), (0.01, 0.02, 0.05, 0.1, 0.2, 0.4)
LOCK_SECONDS = 3


def replace_patiently(source: Path, target: Path) -> None:
    """Rename a file or a folder. Raises `OSError`.

    Windows refuses while another program has either open, as virus scanners briefly do.
    """
    for wait in (*_WAITS, None):
        try:
            source.replace(target)
            return
        except OSError as error:
            if getattr(error, "winerror", None) not in _HELD:
                raise
            if wait is None:
                why = "another program has it open, or it is read-only; close that, and try again"
                raise PermissionError(error.errno, why) from error
            time.sleep(wait)


def write_file(path: Path, data: bytes) -> None:
    """Write all of it or nothing, making folders as needed. Raises `BadInput` with the cause."""
    target = Path(os.path.realpath(path))
    draft = target.parent / f".{uuid.uuid4().hex}.tmp"
    try:
        if target.exists() and not target.is_file():
            target.write_bytes(data)  # a pipe or a device must not be replaced
            return
        target.parent.mkdir(parents=True, exist_ok=True)
        with draft.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        with suppress(OSError):
            draft.chmod(target.stat().st_mode)
        replace_patiently(draft, target)
    except OSError as error:
        raise BadInput(f"error: cannot write {path}: {error.strerror}") from error
    finally:
        with suppress(OSError):
            draft.chmod(0o600)  # Windows deletes no read-only file
            draft.unlink()


@contextmanager
def held_alone(folder: Path) -> Iterator[None]:
    """Keep other copies of Hairpin waiting while a file in it is read, changed and written.

    Raises `BadInput`. The lock is SQLite's, which works on every system and ends with the process.
    """
    import sqlite3  # the menu opens sooner without it

    try:
        folder.mkdir(parents=True, exist_ok=True)
        with closing(sqlite3.connect(folder / ".lock", timeout=LOCK_SECONDS)) as lock:
            lock.execute("BEGIN EXCLUSIVE")
            yield
    except (OSError, sqlite3.Error) as error:
        cause = getattr(error, "strerror", error)
        raise BadInput(f"error: cannot write in {folder}: {cause}") from error


def append_to_file(path: Path, size: int, data: bytes) -> bool:
    """Add all of it or nothing. False if the file is gone, or is no longer `size` bytes long."""
    try:
        with path.open("r+b", buffering=0) as file:
            if file.seek(0, os.SEEK_END) != size:
                return False
            try:
                while data:
                    data = data[file.write(data) :]
                os.fsync(file.fileno())
            except OSError:
                file.truncate(size)
                raise
    except FileNotFoundError:
        return False
    except OSError as error:
        raise BadInput(f"error: cannot write {path}: {error.strerror}") from error
    return True
