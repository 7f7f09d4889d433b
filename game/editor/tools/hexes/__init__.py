"""Tools for a hex map itself."""

from game.editor.tools.hexes.brush import Brush
from game.editor.tools.hexes.edges import EdgeMaker
from game.editor.tools.hexes.grounds import brushes_for

__all__ = ["Brush", "EdgeMaker", "brushes_for"]
