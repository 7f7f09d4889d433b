"""Run `hairpin ARGS`, installing it first if need be: python3 tools/play.py [ARGS]"""

import sys

import environment

if __name__ == "__main__":
    environment.require_supported_python()
    environment.prepare()
    # -P keeps a folder called "game" in the working directory from being imported instead.
    environment.hand_over(["-P", "-m", "game", *sys.argv[1:]])
