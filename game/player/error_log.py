"""Keeps the details of an unexpected error, for a bug report."""

import os
import platform
import time
import traceback
from pathlib import Path

from game import __version__
from game.content.folders import user_folder
from game.content.writing import write_file
from game.formats.problems import BadInput


def write_log(error: BaseException) -> Path | None:
    """None if it cannot be written; the details then go to standard error."""
    path = user_folder() / "logs" / f"{time.strftime('%Y-%m-%d-%H%M%S')}-{os.getpid()}.log"
    heading = f"Hairpin {__version__}, Python {platform.python_version()}, {platform.platform()}\n"
    try:
        write_file(
            path, "".join([heading, *traceback.format_exception(error)]).encode(errors="replace")
        )
    except BadInput:
        traceback.print_exception(error)
        return None
    return path
