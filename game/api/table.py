"""What a ruleset played on a `table` map may import, besides `game.api`."""

from game.engine.layouts.table import Banner, TableLayout
from game.engine.outline import Outline, crossing
from game.engine.physics.fences import Fences, TooCrowded
from game.engine.physics.moving.signals import AreaEntered, AreaLeft, BodyHit, LiveBody
from game.engine.physics.parts import Part
from game.engine.physics.shot import Contact, Shot
from game.engine.physics.tabletop import Tabletop

__all__ = [
    "AreaEntered",
    "AreaLeft",
    "Banner",
    "BodyHit",
    "Contact",
    "Fences",
    "LiveBody",
    "Outline",
    "Part",
    "Shot",
    "TableLayout",
    "Tabletop",
    "TooCrowded",
    "crossing",
]
