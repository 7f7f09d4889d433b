"""Finds out, before anything is drawn, whether the libraries for drawing can load."""

from importlib import import_module

from game.formats.problems import BadInput


def require_graphics() -> None:
    try:
        import_module("game.art.raster")
    except ImportError as error:
        raise BadInput(
            f"error: a graphics library is missing ({error}).\n"
            "On Debian or Ubuntu: sudo apt install libgl1 libegl1 libglu1-mesa libgl1-mesa-dri"
        ) from error
