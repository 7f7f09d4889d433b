"""Makes the project's virtual environment, for play.py and test.py.

Like them, it must start on any Python 3, so that it can say when that is the wrong one.
"""

import hashlib
import os
import subprocess
import sys
from pathlib import Path

OLDEST, NEWEST = (3, 11), (3, 13)
ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def say(message: str) -> None:
    # Standard output belongs to the command that runs afterwards.
    print(message, file=sys.stderr, flush=True)


def require_supported_python() -> None:
    found = tuple(sys.version_info[:2])
    if not OLDEST <= found <= NEWEST:
        sys.exit(
            "Hairpin needs Python {}.{} to {}.{}, and this is {}.{}.\n".format(
                *OLDEST, *NEWEST, *found
            )
            + "(Its physics library, pymunk 6.9, has no wheels for later versions.)\n"
            + "Get one from https://www.python.org/downloads/, then run for example:\n"
            + "  python{}.{} {}".format(NEWEST[0], NEWEST[1], sys.argv[0])
        )


def succeeds(command: "list[str]") -> bool:
    try:
        return subprocess.call(command, stdout=sys.stderr) == 0
    except OSError:
        return False


def prepare(extras: str = "") -> None:
    """Install the project, unless it is installed from this very pyproject.toml already."""
    recipe = hashlib.sha256(bytes(ROOT) + (ROOT / "pyproject.toml").read_bytes()).hexdigest()
    stamp = VENV / "hairpin-installed"
    usable = stamp.exists() and PYTHON.exists()
    if usable and stamp.read_text().startswith(recipe + extras):
        return
    say("Setting up Hairpin in {}. This happens once, and takes a minute.".format(VENV))
    if not usable and not succeeds([sys.executable, "-m", "venv", "--clear", str(VENV)]):
        sys.exit(
            "Could not make a virtual environment.\n"
            "On Debian or Ubuntu: sudo apt install python3-venv"
        )
    install = [str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    if not succeeds([*install, "--editable", str(ROOT) + extras]):
        sys.exit("Could not install Hairpin; pip says why above. Check the network, and try again.")
    # pip compiles what it copies, but this project is only linked.
    succeeds([str(PYTHON), "-m", "compileall", "-q", str(ROOT / "game")])
    stamp.write_text(recipe + extras)


def hand_over(arguments: "list[str]") -> None:
    """Become the environment's Python."""
    command = [str(PYTHON), *arguments]
    if os.name == "nt":
        sys.exit(subprocess.call(command))
    os.execv(command[0], command)
