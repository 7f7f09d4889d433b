"""Has resvg draw an SVG. A costly one is drawn in a process of its own, which can be stopped."""

import json
import subprocess
import sys
from pathlib import Path
from typing import Any

from game.content.folders import fonts_folder
from game.content.pictures.faults import not_svg, too_complex
from game.content.pictures.svg import NAMESPACE, Svg
from game.formats import limits

Part = tuple[int, int, int, int]
"""Left, top, width and height, in pixels."""
# Where processor time cannot be limited, the clock is, with room for a busy computer.
_PATIENCE = 5
_APART = """
import contextlib, json, sys
folder, seconds, memory, arguments = json.load(sys.stdin.buffer)
with contextlib.suppress(ImportError, ValueError, OSError):
    import resource
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    resource.setrlimit(resource.RLIMIT_CPU, (seconds, seconds))
    resource.setrlimit(resource.RLIMIT_DATA, (memory, memory))
sys.path.append(folder)
import resvg_py
sys.stdout.buffer.write(resvg_py.svg_to_bytes(**arguments))
"""


def svg_as_png(svg: Svg, colour: str, size: tuple[int, int], part: Part) -> bytes:
    """A part of its page, when the whole is stretched to `size`. Raises `BadPicture`."""
    left, top, width, height = part
    placed = f"translate({-left} {-top}) scale({size[0] / svg.width} {size[1] / svg.height})"
    arguments: dict[str, Any] = {
        "svg_string": f'<svg xmlns="{NAMESPACE}" width="{width}" height="{height}">'
        f'<g transform="{placed}" color="{colour[:7]}">{svg.markup}</g></svg>',
        "dpi": 96,
        # No folder at all, should it still take "#name" for a file.
        "resources_dir": __file__,
        **(_fonts() if "<text" in svg.markup else {"skip_system_fonts": True}),
    }
    if svg.costly:
        return _drawn_apart(arguments, limits.SVG_SECONDS * (1 + width * height // 1_000_000))
    import resvg_py  # not needed for the menu's first frame

    try:
        return resvg_py.svg_to_bytes(**arguments)
    except (KeyboardInterrupt, SystemExit):
        raise
    except BaseException as error:  # a panic in Rust is no `Exception`
        raise not_svg(error) from None


def _fonts() -> dict[str, Any]:
    """The system's, and Arcade's for the families that every browser has."""
    sans, serif = "Liberation Sans", "Liberation Serif"
    return {
        "font_dirs": [str(fonts_folder())],
        "font_family": serif,
        "serif_family": serif,
        "monospace_family": "Liberation Mono",
        **dict.fromkeys(("sans_serif_family", "cursive_family", "fantasy_family"), sans),
    }


def _drawn_apart(arguments: dict[str, Any], seconds: int) -> bytes:
    import resvg_py

    request = [str(Path(resvg_py.__file__).parents[1]), seconds, limits.SVG_MEMORY, arguments]
    try:
        return subprocess.run(
            [sys.executable, "-I", "-S", "-c", _APART],
            input=json.dumps(request).encode(),
            capture_output=True,
            timeout=seconds * _PATIENCE,
            check=True,
            creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
        ).stdout
    except subprocess.SubprocessError:
        raise too_complex("it takes too much time or memory") from None
    except OSError as error:
        raise not_svg(error.strerror) from None
