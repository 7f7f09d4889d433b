"""A brush for each ground of a hex map, named as the map's legend names it."""

from collections import Counter
from typing import get_args

from game.art.boards.hex import finish_of
from game.editor.tools.hexes.brush import Brush
from game.editor.workbench import Workbench
from game.engine.layouts.hex import HexLayout
from game.engine.layouts.hex_map import Ground, Terrain
from game.words import Verbatim, tr


def brushes_for(bench: Workbench, layout: HexLayout) -> list[Brush]:
    terrains = {
        "road": tr("Road"),
        "barrier": tr("Barrier"),
        "crater": tr("Crater"),
        "closed": tr("Closed"),
    }
    grounds = _grounds_of(layout)
    unnamed = Counter(
        ground.terrain for ground in grounds.values() if not (ground.name or ground.preset)
    )
    brushes = []
    for terrain, plain in terrains.items():
        for mark, ground in grounds.items():
            if ground.terrain == terrain:
                name = ground.name or (ground.preset and finish_of(layout, ground).name)
                title = name or (f"{plain} {mark}" if unnamed[terrain] > 1 else plain)
                brushes.append(Brush(bench, mark, ground, Verbatim(tr(title)), plain))
    return brushes


def _grounds_of(layout: HexLayout) -> dict[str, Ground]:
    """The legend, and a free letter for each terrain that it lacks."""
    grounds = dict(layout.legend)
    for terrain in get_args(Terrain):
        if all(ground.terrain != terrain for ground in grounds.values()):
            letters = ("C" if terrain == "crater" else "") + "XYZWVUTSQPONMLKJIHGFEDBA0123456789"
            if letter := next((letter for letter in letters if letter not in grounds), None):
                grounds[letter] = Ground(terrain=terrain)
    return grounds
