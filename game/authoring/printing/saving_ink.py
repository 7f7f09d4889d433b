"""A track with all that matters to play, on white."""

from dataclasses import replace
from importlib.resources import files

from game.engine.layouts.dressing import Dressing
from game.engine.layouts.hex import HexLayout
from game.engine.layouts.hex_map import Ground
from game.engine.layouts.table import TableLayout
from game.engine.rules.track import Track
from game.formats.kinds.themes import ThemeFile
from game.formats.problems import Problems
from game.formats.reader import read_text


def on_white(track: Track) -> Track:
    """With no scenery, no background and no colours of the map's own."""
    map, plain = track.layout.map, {}
    if isinstance(track.layout, HexLayout):
        plain = {
            "legend": {mark: Ground(terrain=each.terrain) for mark, each in map.legend.items()}
        }
    layout = type(track.layout)(map.model_copy(update=plain))
    if isinstance(layout, TableLayout):
        layout.map = layout.map.model_copy(update={"surface": None})
    text = files(__package__).joinpath("white.yaml").read_text("utf-8")
    theme = ThemeFile.model_validate(read_text(text, "white.yaml", Problems()))
    layout.dressing = Dressing(theme=theme, restyled=True, dressed=False)
    return replace(track, layout=layout)
