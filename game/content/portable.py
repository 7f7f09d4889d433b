"""Names and commands that hold on Windows as well as elsewhere."""

import re
import shlex
import sys

# Windows takes these for devices in any folder, in any letter case and with any extension.
_DEVICE = re.compile(r"\A(con|prn|aux|nul|conin\$|conout\$|(com|lpt)[0-9¹²³])(?= *(\.|\Z))", re.I)
_NEEDS_NO_QUOTES = re.compile(r"[\w./\\:+-]+")


def unreserved(name: str) -> str:
    """A file's or folder's name, changed if Windows reserves it: "con" becomes "con-1".

    It is changed on every system, since files are shared.
    """
    return _DEVICE.sub(r"\1-1", name)


def quoted(argument: object) -> str:
    """As part of a command that is printed for the user to paste into this system's shell."""
    text = str(argument)
    if sys.platform != "win32":
        return shlex.quote(text)
    # Double quotes suit both cmd.exe and PowerShell. A last backslash would escape the second.
    return text if _NEEDS_NO_QUOTES.fullmatch(text) else '"' + re.sub(r"\\\Z", r"\\\\", text) + '"'
