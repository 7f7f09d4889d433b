"""How each ground of a hex map looks, between the map's legend and the theme's presets."""

from game.art.boards.scenery import theme_of
from game.engine.layouts.hex import HexLayout
from game.engine.layouts.hex_map import PRESETS, Ground
from game.formats.kinds.themes import Finish, HexLooks, Preset

OWN_KEYS = ("name", "colour", "texture", "border", "scatter")


def looks_of(layout: HexLayout) -> HexLooks:
    looks = theme_of(layout).hex
    assert looks is not None
    return looks


def finish_of(layout: HexLayout, ground: Ground) -> Finish:
    """For a ground of the legend, or one that might be added to it."""
    own = {key: value for key in OWN_KEYS if (value := getattr(ground, key)) is not None}
    preset = ground.preset or ground.terrain
    if ground.preset is None and layout.dressing.restyled:
        preset, own = _nearest_preset(layout, ground), {}
    looks = looks_of(layout)
    finish: Finish = getattr(looks, preset) or getattr(looks, PRESETS[preset]) or looks.barrier
    # The theme's scenery would not suit a ground that its author has designed.
    designed = ground.preset is None and own.keys() - {"name"}
    if designed or not layout.dressing.is_dressed():
        own = {"scatter": None, "landmarks": False, **own}
    return finish.model_copy(update=own)


def _nearest_preset(layout: HexLayout, ground: Ground) -> Preset:
    """Grounds that a map tells apart should still differ in another theme."""
    if ground.terrain == "road":
        roads = [one for one in layout.legend.values() if one.terrain == "road" and not one.preset]
        index = roads.index(ground) if ground in roads else 0
        return "road" if index == 0 else "verge" if index % 2 else "trail"
    if ground.terrain != "barrier":
        return ground.terrain
    if ground.texture == "waves":
        return "water"
    if ground.scatter and ground.scatter.share * ground.scatter.size > 0.6:
        return "woods"
    return "rock" if ground.texture in ("gravel", "cracks", "paving") else "barrier"
