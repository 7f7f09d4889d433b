"""Takes the picture of docs/challenges.md, which needs a display (xvfb-run will do)."""

import os
import tempfile
from pathlib import Path

from PIL import Image

from game.cli.arguments import open_loader
from game.cli.window import open_window
from game.ui.screens.menu.challenges import PAGE, Challenges
from game.ui.window import Window

IMAGES = Path(__file__).resolve().parent.parent / "docs" / "images"
WIDTH, HEIGHT = 720, 405


def taken(window: Window) -> Image.Image:
    import arcade

    for _ in range(PAGE + 1):
        window.app.update(0.1)
        window.app.refresh()
        window.on_draw()
    return arcade.get_image().convert("RGB").resize((WIDTH, HEIGHT), Image.Resampling.LANCZOS)


def main() -> None:
    with tempfile.TemporaryDirectory() as home:
        os.environ["HAIRPIN_HOME"] = home
        window, sheet = open_window(open_loader()), Image.new("RGB", (2 * WIDTH, HEIGHT))
        window.app.push(shelf := Challenges(window.app))
        for item, stars in zip(shelf.shelves["grand-prix"], (3, 3, 2, 1), strict=False):
            window.app.profiles.record_stars(item.id, stars)
        sheet.paste(taken(window))
        shelf.open(shelf.shelves["drift-derby"][-1])
        sheet.paste(taken(window), (WIDTH, 0))
        sheet.save(IMAGES / "challenges.jpg", quality=85)


if __name__ == "__main__":
    main()
