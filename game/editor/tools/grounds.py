"""A brush for each ground of a hex map, named as the map's legend names it."""

import re
from collections import Counter
from pathlib import Path

from game.art.boards.hex.grounds import FINISHES
from game.editor.copying import read_text_of
from game.editor.draft import Draft
from game.editor.text.changes import value_at
from game.editor.text.spans import LINE_END
from game.editor.tools.hexes import Brush
from game.editor.workbench import Workbench
from game.engine.layouts.hex import HexLayout
from game.engine.layouts.hex_map import Ground
from game.formats.problems import BadInput
from game.formats.tree import Mapping
from game.words import Verbatim, tr

# A comment that is short enough for a tile of the palette.
_NAME = re.compile(r"\s#\s+(?:the\s+|its\s+)?(\w[\w '-]{0,23}?)\s*$")


def brushes_for(bench: Workbench, layout: HexLayout) -> list[Brush]:
    terrains = {
        "road": tr("Road"),
        "barrier": tr("Barrier"),
        "crater": tr("Crater"),
        "closed": tr("Closed"),
    }
    grounds, names = _grounds_of(layout), _names_in(bench.things.draft)
    unnamed = Counter(ground.terrain for mark, ground in grounds.items() if mark not in names)
    brushes = []
    for terrain, plain in terrains.items():
        for mark, ground in grounds.items():
            if ground.terrain == terrain:
                title = names.get(mark) or (f"{plain} {mark}" if unnamed[terrain] > 1 else plain)
                brushes.append(Brush(bench, mark, ground, Verbatim(tr(title)), plain))
    return brushes


def _grounds_of(layout: HexLayout) -> dict[str, Ground]:
    """The legend, and a free letter for each terrain that it lacks."""
    grounds = dict(layout.legend)
    for terrain in FINISHES:
        if all(ground.terrain != terrain for ground in grounds.values()):
            letters = ("C" if terrain == "crater" else "") + "XYZWVUTSQPONMLKJIHGFEDBA0123456789"
            if letter := next((letter for letter in letters if letter not in grounds), None):
                grounds[letter] = Ground(terrain=terrain)
    return grounds


def _names_in(draft: Draft) -> dict[str, str]:
    """By character, the comment that ends its line in the legend."""
    legend = value_at(draft.tree, ("map", "legend"))
    places = legend.key_places if isinstance(legend, Mapping) else {}
    files = {file: _lines_of(file, draft) for file in {place.file for place in places.values()}}
    sharing = Counter((place.file, place.line) for place in places.values())
    names = {}
    for mark, place in places.items():
        found = _NAME.search("".join(files[place.file][place.line - 1 : place.line]))
        if found and sharing[place.file, place.line] == 1:
            names[mark] = found[1][0].upper() + found[1][1:]
    return names


def _lines_of(file: str, draft: Draft) -> list[str]:
    try:
        return LINE_END.split(
            draft.text if file == str(draft.path) else read_text_of(Path(file))[0]
        )
    except BadInput:
        return []
