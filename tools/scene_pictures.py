"""Takes the pictures of prefabs and of the editor's moving parts. It needs a display."""

import os
import tempfile
from pathlib import Path

from game.cli.arguments import open_loader
from game.cli.window import open_window
from game.editor.screens.editor import Editor

ROOT = Path(__file__).resolve().parent.parent
TRACK = ROOT / "examples" / "crash-cup" / "prefab-park.yaml"


def main() -> None:
    with tempfile.TemporaryDirectory() as home:
        os.environ["HAIRPIN_HOME"] = home
        window = open_window(open_loader())
        window.app.change_settings(volume=0)
        window.app.push(editor := Editor(window.app, TRACK))

        def take(name: str, *, board_only: bool = False) -> None:
            import arcade

            window.app.refresh()
            window.on_draw()
            image, box = arcade.get_image().convert("RGB"), editor.stage.camera.box
            if board_only:
                image = image.crop((box.x, box.y, box.right, box.bottom))
            image.save(ROOT / "docs" / "images" / f"{name}.png", optimize=True)

        take("prefabs", board_only=True)
        editor.stage.x_ray = True
        take("editor-x-ray", board_only=True)
        editor.stage.x_ray, editor.toolbox.shelf = False, editor.toolbox.shelves[1]
        editor.bench.selected, editor.bench.tuning = ("tokens", 0), True
        take("editor-parts")


if __name__ == "__main__":
    main()
