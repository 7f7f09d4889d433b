"""Makes the project's virtual environment, for play.py and test.py.

Like them, it must start on any Python 3, so that it can say when that is the wrong one.
"""

import hashlib
import os
import platform
import re
import subprocess
import sys
from pathlib import Path

OLDEST, NEWEST = (3, 11), (3, 14)
ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
# What pip or venv says, and what to do about it. The first that fits counts: with no network,
# pip goes on to say that a package does not exist.
CAUSES = [
    (
        r"No space left|not enough space|Disk quota",
        "The disk is full. It needs about 1 GB, here and in the temporary folder.",
    ),
    (
        r"ensurepip is not|No module named '?(?:venv|ensurepip)",
        "This Python cannot make one. On Debian or Ubuntu: sudo apt install python3-venv",
    ),
    (
        r"Long Path|WinError 206",
        "A path is too long for Windows. Move Hairpin to a folder with a shorter path.",
    ),
    (
        r"CERTIFICATE_VERIFY_FAILED|confirming the ssl certificate",
        "The package index's certificate was refused. Check the clock, and any proxy.",
    ),
    (
        r"ConnectionError|ConnectTimeout|Read ?timed? ?out|ProxyError|connection broken|HTTP error",
        "The package index could not be reached. Check the network, and try again.",
    ),
    (
        r"WinError 32",
        "Another program holds a file in {venv}. Close Hairpin, and try again.",
    ),
    (
        r"Permission denied|Access is denied|Read-only file system",
        "You may not write in {venv}. Move Hairpin to a folder of your own.",
    ),
    (
        r"ResolutionImpossible|conflicting dependencies",
        "The libraries' versions conflict. Check for a pip constraint, or delete {venv}.",
    ),
    (
        r"No matching distribution found for hatchling",  # the first, and made for any system
        "pip's package index offers nothing. Check its settings with: pip config list",
    ),
    (
        r"(?:No matching distribution found for|Failed building wheel for) ([\w.-]+)",
        "{0} has no ready-made package for {system}. Try another Python from {oldest} to {newest}.",
    ),
]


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
            + "Get one from https://www.python.org/downloads/, then run for example:\n"
            + ("  py -{}.{} {}" if os.name == "nt" else "  python{}.{} {}").format(
                *NEWEST, sys.argv[0]
            )
        )


def succeeds(command: "list[str]") -> bool:
    try:
        return subprocess.call(command, stdout=sys.stderr) == 0
    except OSError:
        return False


def cause_of(output: str) -> str:
    for pattern, advice in CAUSES:
        found = re.search(pattern, output, re.IGNORECASE)
        if found:
            return advice.format(
                *found.groups(),
                venv=VENV,
                system="Python {} on {} {}".format(
                    platform.python_version(), platform.system(), platform.machine()
                ),
                oldest="{}.{}".format(*OLDEST),
                newest="{}.{}".format(*NEWEST),
            )
    return "The lines above say why."


def run_or_explain(command: "list[str]", failure: str) -> None:
    """If the command fails, show what it said and exit with the cause."""
    try:
        done = subprocess.run(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
        if done.returncode == 0:
            return
        output = done.stdout.decode(errors="replace")
    except OSError as error:
        output = str(error)
    say(output.rstrip())
    sys.exit("\n{} {}".format(failure, cause_of(output)))


def prepare(extras: str = "") -> None:
    """Install the project, unless it is installed from this very pyproject.toml already."""
    recipe = hashlib.sha256(bytes(ROOT) + (ROOT / "pyproject.toml").read_bytes()).hexdigest()
    stamp = VENV / "hairpin-installed"
    usable = stamp.exists() and PYTHON.exists()
    if usable and stamp.read_text().startswith(recipe + extras):
        return
    say("Setting up Hairpin in {}. This happens once, and takes a minute.".format(VENV))
    if not usable:
        make = [sys.executable, "-m", "venv", "--clear", str(VENV)]
        run_or_explain(make, "Could not make a virtual environment.")
    install = [str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    run_or_explain([*install, "--editable", str(ROOT) + extras], "Could not install Hairpin.")
    # pip compiles what it copies, but this project is only linked.
    succeeds([str(PYTHON), "-m", "compileall", "-q", str(ROOT / "game")])
    stamp.write_text(recipe + extras)


def hand_over(arguments: "list[str]") -> None:
    """Become the environment's Python."""
    command = [str(PYTHON), *arguments]
    if os.name == "nt":
        sys.exit(subprocess.call(command))
    os.execv(command[0], command)
