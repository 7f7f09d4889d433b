"""How a board looks, as its map and its track have it between them. No rule reads this."""

from collections.abc import Iterator
from dataclasses import dataclass

from game.formats.kinds.scenery import Background, Scenery
from game.formats.kinds.themes import ThemeFile
from game.formats.problems import Place


@dataclass(frozen=True)
class Dressing:
    theme: ThemeFile | None = None
    """None stands for the layout's default, as it is shipped."""
    theme_id: str | None = None
    """None if the theme is written in place."""
    restyled: bool = False
    """The theme is the track's, so a hex map's own colours give way to it."""
    scenery: tuple[Scenery, ...] = ()
    """Each `at` is a position on the board."""
    background: Background | None = None
    dressed: bool | None = None

    def shown(self, tracing: bool = False) -> Background | None:
        """The background, unless it is only for tracing and nobody is."""
        return (
            self.background if self.background and (tracing or not self.background.trace) else None
        )

    def is_dressed(self, tracing: bool = False) -> bool:
        """Whether the theme scatters its scenery."""
        return self.shown(tracing) is None if self.dressed is None else self.dressed

    def images(self) -> Iterator[tuple[str, Place]]:
        """Those that the map and the track name."""
        pictures = (*self.scenery, self.background)
        return ((one.image, one.place("image")) for one in pictures if one)
