"""What a ruleset played on a `table` map may import, besides `game.api`."""

from game.engine.layouts.table import Banner, TableLayout
from game.engine.physics.shot import Contact, Shot

__all__ = ["Banner", "Contact", "Shot", "TableLayout"]
