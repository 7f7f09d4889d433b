"""Keeps pyglet from searching the system for decoders that Hairpin never calls.

Sounds are decoded by miniaudio, and pictures by Pillow and Skia. The search starts other programs
and loads large libraries, which would delay the menu.
"""

import sys

UNUSED = (
    "pyglet.media.codecs.ffmpeg_lib",
    "pyglet.media.codecs.gstreamer",
    "pyglet.media.codecs.pyogg",
    "pyglet.image.codecs.gdkpixbuf2",
)


def leave_out_unused_decoders() -> None:
    """Call it before Arcade is imported. pyglet then takes them for not installed."""
    for name in UNUSED:
        sys.modules.setdefault(name, None)  # type: ignore[arg-type]
