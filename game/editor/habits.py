"""How the author has set the tools. It lasts while the editor is open, whichever is in hand."""

from dataclasses import dataclass


@dataclass
class Habits:
    adding: bool = False
    """A click or a box adds to the selection, as it does with Shift."""
    with_ground: bool = False
    """A box takes the painted hexes too."""
    brush: str = "brush"
    """Or "line", or "fill"."""
    walls: str = "banners"
    """What arcs, polylines and outlines are made of. Or "rails"."""
    rounded: bool = False
    """A polyline's corners are arcs."""
    outline: str = "arena"
    """Or "island"."""
    lane_walls: str = "mixed"
    """Rails, with banners on the inside of bends. Or all "rails", or all "banners"."""
    lane_width: int = 170
