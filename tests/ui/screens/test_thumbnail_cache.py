import os

import pytest

from game.art.raster import Painter
from game.content.library import Library
from game.content.loader import Loader
from game.ui.screens.menu.tracks.catalogue import Catalogue
from tests.art.boards.painting import text_of
from tests.support import shipped

THEME = "format: 1\nkind: theme\nextends: {}\n"


class OnlyMine(Library):
    def files(self, folder):
        files = super().files(folder)
        return {id: p for id, p in files.items() if folder != "tracks" or "/" not in id}


@pytest.mark.parametrize(("folder", "named"), [("themes", "look"), ("tracks", "./look.yaml")])
def test_a_thumbnail_is_painted_anew_when_its_theme_changes(home, folder, named):
    def thumbnail():
        shipped()
        catalogue = Catalogue(Loader(library := OnlyMine()), Painter(library))
        while not catalogue.ready:
            catalogue.read_some()
        catalogue.paint_one(catalogue.cards)
        assert [card.id for card in catalogue.cards] == ["mine"]
        return (home / "cache" / f"{catalogue.thumbnail('mine').image}.jpg").read_bytes()

    for each in ("themes", "tracks"):
        (home / each).mkdir(parents=True, exist_ok=True)
    keys = f"format: 1\nkind: track\nname: Mine\ntheme: {named}"
    (home / "tracks/mine.yaml").write_text(text_of("path", keys))
    (theme := home / folder / "look.yaml").write_text(THEME.format("desert"))
    before = thumbnail()
    assert thumbnail() == before
    theme.write_text(THEME.format("winter"))
    os.utime(theme, (1, 1))
    assert thumbnail() != before
