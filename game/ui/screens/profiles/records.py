"""A profile's records on each track, and the lessons that it has finished."""

from collections.abc import Sequence

from game.art import palette
from game.content.documents import open_document
from game.content.library import Library
from game.engine.geometry import Rect
from game.formats.problems import Problems
from game.player.profiles.profile import Profile, Record
from game.ui.signs import draw_tick
from game.view.hud import Hud
from game.words import tr, tr_count

RECORDS_A_PAGE, LESSONS_A_PAGE = 9, 16


def records_of(profile: Profile) -> list[Record]:
    return sorted(profile.records.values(), key=lambda each: (-each.wins, -each.races, each.name))


def draw_records(hud: Hud, box: Rect, records: Sequence[Record]) -> None:
    if not records:
        empty = tr("Finish a race, and your records will be here.")
        hud.text(empty, box, 21, palette.SOFT_INK, align="centre")
        return
    heading, table = box.split_y(26, 4)
    titles = (tr("Races"), tr("Wins"), tr("Quickest win"))
    for title, cell in zip(titles, _columns(heading)[1:], strict=True):
        hud.text(title, cell, 15, palette.SOFT_INK, bold=True, align="centre")
    for record, row in zip(records, table.rows(RECORDS_A_PAGE, 5), strict=False):
        hud.box(row, fill=palette.WHITE, stroke=palette.EDGE, rounding=10)
        track, *cells = _columns(row)
        picture, name = track.inset(0, 5).split_x(36, 10)
        hud.picture("trophy" if record.wins else "trophies/flag", picture)
        hud.text(record.name, name, 19, bold=True)
        rounds = record.fewest_rounds
        quickest = tr_count("{count} round", "{count} rounds", rounds) if rounds else "–"
        for words, cell in zip((str(record.races), str(record.wins), quickest), cells, strict=True):
            hud.text(words, cell, 18, align="centre")


def _columns(row: Rect) -> list[Rect]:
    track, figures = row.inset(10, 0).split_x(-420)
    return [track, *figures.columns(3)]


def lesson_names(library: Library) -> dict[str, str]:
    """By id, in their order. The lessons' tracks are not read."""
    found = []
    for id, path in library.files("lessons").items():
        if (tree := open_document(path, "lesson", Problems())) and tree.get("name"):
            order = str(tree.get("order"))
            found.append((int(order) if order.isdecimal() else 100, id, str(tree["name"])))
    return {id: name for _, id, name in sorted(found)}


def draw_lessons(hud: Hud, box: Rect, lessons: Sequence[tuple[str, bool]]) -> None:
    """Each is a name, and whether it is finished."""
    cells = [cell for row in box.rows(LESSONS_A_PAGE // 2, 6) for cell in row.columns(2, 10)]
    for (name, finished), cell in zip(lessons, cells, strict=False):
        fill = "#e3f3d6" if finished else palette.WHITE
        hud.box(cell, fill=fill, stroke=palette.EDGE, rounding=10)
        tick, words = cell.inset(12, 4).split_x(28, 12)
        draw_tick(hud, tick, finished)
        hud.text(name, words, 18, palette.INK if finished else palette.SOFT_INK, bold=finished)
