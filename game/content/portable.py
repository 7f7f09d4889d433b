"""Names and commands that hold on Windows as well as elsewhere."""

import re
import shlex
import sys
import unicodedata

# Windows takes these for devices in any folder, in any letter case and with any extension.
_DEVICE = re.compile(r"\A(con|prn|aux|nul|conin\$|conout\$|(com|lpt)[0-9¹²³])(?= *(\.|\Z))", re.I)
_NEEDS_NO_QUOTES = re.compile(r"[\w./\\:+-]+")


def unreserved(name: str) -> str:
    """A file's or folder's name, changed if Windows reserves it: "con" becomes "con-1".

    It is changed on every system, since files are shared.
    """
    return _DEVICE.sub(r"\1-1", name)


def stem_for(name: str, longest: int, otherwise: str) -> str:
    """A file's stem: the name's words in lower case, with hyphens between them."""
    letters = unicodedata.normalize("NFC", name).lower()
    return unreserved(re.sub(r"[\W_]+", "-", letters)[:longest].strip("-") or otherwise)


def id_for(name: str, longest: int, otherwise: str) -> str:
    """The same in ASCII, as a mod's id must be."""
    plain = unicodedata.normalize("NFKD", name).encode("ascii", "ignore").decode()
    return stem_for(plain, longest, otherwise)


def quoted(argument: object) -> str:
    """As part of a command that is printed for the user to paste into this system's shell."""
    text = str(argument)
    if sys.platform != "win32":
        return shlex.quote(text)
    # Double quotes suit both cmd.exe and PowerShell. A last backslash would escape the second.
    return text if _NEEDS_NO_QUOTES.fullmatch(text) else '"' + re.sub(r"\\\Z", r"\\\\", text) + '"'
