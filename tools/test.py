"""Run the tests, installing all that they need first: python3 tools/test.py [PYTEST ARGS]"""

import os
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import environment

# A virtual screen, software OpenGL, and a tool that moves its mouse.
DISPLAY_PACKAGES = [
    "xvfb",
    "xdotool",
    "libgl1-mesa-dri",
    "libglx-mesa0",
    "libgl1",
    "libglu1-mesa",
    "libegl1",
    "fontconfig",
]
# A browser for the guests' page, and a proxy to put it behind. Each has a package of its name.
WEB_PROGRAMS = ["chromium", "nginx"]


def is_installed(package: str) -> bool:
    query = ["dpkg-query", "--show", "--showformat=${db:Status-Status}\n", package]
    answer = subprocess.run(query, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)
    return b"installed" in answer.stdout.split()


def display_packages() -> "list[str]":
    if os.environ.get("DISPLAY"):
        return []
    if not shutil.which("apt-get"):
        if not shutil.which("Xvfb"):
            sys.exit("The window tests need a display. Install Xvfb and Mesa, then try again.")
        return []
    return [package for package in DISPLAY_PACKAGES if not is_installed(package)]


def provide_programs() -> None:
    if sys.platform != "linux":
        return
    missing = display_packages()
    if not shutil.which("apt-get"):
        return
    places = os.environ.get("PATH", "") + os.pathsep + "/usr/sbin"
    missing += [name for name in WEB_PROGRAMS if not shutil.which(name, path=places)]
    if not missing:
        return
    environment.say("The tests need these, so apt-get will now install: " + " ".join(missing))
    apt = [] if os.geteuid() == 0 else ["sudo"]
    apt += ["env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"]
    environment.succeeds([*apt, "update"])
    if "nginx" in missing:
        environment.say("Debian may start nginx as a service. The tests do not need that running.")
    if not environment.succeeds([*apt, "install", "--yes", *missing]):
        sys.exit("That failed. As root, run: apt-get install " + " ".join(missing))


if __name__ == "__main__":
    environment.require_supported_python()
    with ThreadPoolExecutor() as beside:
        programs = beside.submit(provide_programs)
        environment.prepare("[dev]")
        programs.result()
    os.chdir(str(environment.ROOT))
    environment.hand_over(["-m", "pytest", *(sys.argv[1:] or ["-q", "-n", "auto"])])
