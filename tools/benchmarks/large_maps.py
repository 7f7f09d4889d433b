"""Editing and printing a map of 100 by 100 hexes, beside one of 30 by 24."""

import time
from functools import partial
from statistics import median

from benchmarks.frames import FRAME, show, the_window
from benchmarks.scaling import ring_road_of
from benchmarks.turns import in_turns
from game.art.raster import Painter
from game.authoring.printing import print_track
from game.cli.arguments import open_loader
from game.editor.screens.editor import Editor
from game.engine.layouts.hex_grid import centre_of

LARGE, USUAL = (100, 100), (30, 24)
CLICKS = 7


def painting_milliseconds(size: tuple[int, int]) -> float:
    """From a click that turns road into barrier, to the frame that shows it with its faults."""
    window = the_window()
    app = window.app
    app.home(editor := Editor(app, ring_road_of(*size)))
    show(window)
    tools = editor.stage.offered()
    editor.stage.choose(tools["ground-#"])
    times = []
    for click in range(CLICKS):
        at = (size[0] * (click + 2) // (CLICKS + 3), 2 + click % 3)
        app.move(point := editor.stage.camera.to_screen(centre_of(at)))
        show(window)
        before, began = editor.document.text, time.process_time()
        app.press(point)
        app.release(point)
        window.on_update(FRAME)
        show(window)
        times.append((time.process_time() - began) * 1000)
        assert editor.document.text != before
    app.home()
    return median(times)


def painting() -> tuple[float, float]:
    return in_turns(partial(painting_milliseconds, LARGE), partial(painting_milliseconds, USUAL), 3)


def printing() -> tuple[float, float]:
    loader = open_loader()

    def bytes_for_each_hex(columns: int, rows: int) -> float:
        track = loader.track(ring_road_of(columns, rows))
        return len(print_track(track, Painter(loader.library), "a4").pdf) / (columns * rows)

    return bytes_for_each_hex(*LARGE), bytes_for_each_hex(*USUAL)
