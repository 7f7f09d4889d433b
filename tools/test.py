"""Run the tests, installing all that they need first: python3 tools/test.py [PYTEST ARGS]"""

import os
import shutil
import subprocess
import sys

import environment

# A virtual screen, software OpenGL, and a tool that moves its mouse.
DEBIAN_PACKAGES = [
    "xvfb",
    "xdotool",
    "libgl1-mesa-dri",
    "libglx-mesa0",
    "libgl1",
    "libglu1-mesa",
    "libegl1",
    "fontconfig",
]


def is_installed(package: str) -> bool:
    query = ["dpkg-query", "--show", "--showformat=${db:Status-Status}\n", package]
    answer = subprocess.run(query, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)
    return b"installed" in answer.stdout.split()


def provide_display() -> None:
    if sys.platform != "linux" or os.environ.get("DISPLAY"):
        return
    if not shutil.which("apt-get"):
        if not shutil.which("Xvfb"):
            sys.exit("The window tests need a display. Install Xvfb and Mesa, then try again.")
        return
    missing = [package for package in DEBIAN_PACKAGES if not is_installed(package)]
    if not missing:
        return
    environment.say("There is no display, so apt-get will now install: " + " ".join(missing))
    apt = [] if os.geteuid() == 0 else ["sudo"]
    apt += ["env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"]
    environment.succeeds([*apt, "update"])
    if not environment.succeeds([*apt, "install", "--yes", *missing]):
        sys.exit("That failed. As root, run: apt-get install " + " ".join(missing))


if __name__ == "__main__":
    environment.require_supported_python()
    provide_display()
    environment.prepare("[dev]")
    os.chdir(str(environment.ROOT))
    environment.hand_over(["-m", "pytest", *(sys.argv[1:] or ["-q", "-n", "auto"])])
