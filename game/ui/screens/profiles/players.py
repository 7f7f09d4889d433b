"""The screen of the players' profiles."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from game.art import palette
from game.art.canvas import plain_look
from game.engine.geometry import Rect
from game.player.profiles.profile import FACES, LONGEST_NAME, Profile, name_of_face
from game.ui.app import App
from game.ui.screens.dialogs.questions import AskChoice, AskText
from game.ui.screens.dialogs.reading import Reading
from game.ui.screens.profiles import records
from game.ui.screens.profiles.faces import draw_face
from game.ui.screens.profiles.help import draw_switches, store_help
from game.ui.screens.profiles.shelf import Shelf
from game.ui.screens.profiles.trophies import trophies_of
from game.ui.screens.screen import Screen
from game.view.hud import Hud
from game.words import tr


def ask_for_new_player(app: App, then: Callable[[str], object]) -> None:
    """`then` gets the new profile's id."""
    usual = name_of_face(app.profiles.spare_face())
    add = app.profiles.add
    app.push(
        AskText(
            app, tr("New player"), lambda n: then(add(n)), suggestion=usual, longest=LONGEST_NAME
        )
    )


def ask_for_name(app: App, id: str) -> None:
    def rename(name: str) -> None:
        app.profiles.change(id, lambda profile: setattr(profile, "name", name))

    profile, title = app.profiles.all[id], tr("Type a name")
    usual = name_of_face(profile.face)
    app.push(AskText(app, title, rename, text=profile.name, suggestion=usual, longest=LONGEST_NAME))


def draw_troubles(app: App, hud: Hud, box: Rect) -> None:
    """A button that tells of profiles that cannot be read or written, if there are any."""
    if troubles := app.profiles.troubles:
        title = tr("A problem with a profile")
        hud.button("troubles", "", box, lambda: app.push(Reading(app, title, troubles)))
        picture, words = box.inset(8, 4).split_x(28, 6)
        hud.picture("icons/warning", picture)
        hud.text(title, words, 15, palette.BAD, bold=True)


class Players(Screen):
    """The profile that shows is the current one."""

    tab, page = "trophies", 0

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._shelf, self._lessons = Shelf(), records.lesson_names(app.loader.library)

    def on_show(self) -> None:
        self.app.profiles.reload()
        self._trophies = trophies_of(self.app.profiles.current, self.app.loader)

    def _choose(self, id: str) -> None:
        """Whoever was current swaps seats with them, so that as many play as before."""
        last, before = self.app.settings.players, self.app.profiles.current_id
        self.app.change_settings(players=[id, *(before if o == id else o for o in last[1:])])
        self._show(self.tab)
        self.on_show()

    def _show(self, tab: str, page: int = 0) -> None:
        self.tab, self.page, self._shelf.chosen = tab, page, None

    def _wear(self, face: str) -> None:
        profiles = self.app.profiles
        profiles.change(profiles.current_id, lambda profile: setattr(profile, "face", face))

    def _ask_to_remove(self) -> None:
        profiles = self.app.profiles
        question = tr("Remove {name}, with all records and trophies?", name=profiles.current.title)
        id = profiles.current_id

        def remove() -> None:
            profiles.remove(id)
            self.on_show()

        yes, no = ("remove", tr("Remove"), remove), ("keep", tr("Cancel"), None)
        self.app.push(AskChoice(self.app, tr("Remove"), question, yes, no))

    def draw(self, hud: Hud, area: Rect) -> None:
        hud.box(area._replace(height=96), fill=palette.DEEP_FELT)
        header, body = area.inset(28, 14).split_y(66, 30)
        own, feats = body.inset(0, 2).split_x(400, 18)
        self._draw_everyone(hud, header)
        self._draw_own(hud, own, self.app.profiles.current)
        self._draw_feats(hud, feats, self.app.profiles.current)

    def _draw_everyone(self, hud: Hud, box: Rect) -> None:
        app, profiles = self.app, self.app.profiles
        back, rest = box.split_x(120, 24)
        hud.button("back", tr("Back"), back.inset(0, 10), app.pop, key="escape")
        if profiles.troubles:
            rest, trouble = rest.split_x(-180, 12)
            draw_troubles(app, hud, trouble.inset(0, 8))
        count = len(profiles.all)
        faces, new = rest.split_x(min(rest.width - 170, 188 * count), 12)
        for (id, profile), cell in zip(profiles.all.items(), faces.columns(count, 8), strict=True):
            chosen = id == profiles.current_id
            hud.button(f"profile-{id}", "", cell, partial(self._choose, id), selected=chosen)
            face, name = cell.inset(5).split_x(56 if cell.width > 130 else cell.width - 10, 8)
            draw_face(hud, profile.face, face)
            if cell.width > 130:
                hud.text(profile.title, name, 19, bold=True)
        add = partial(ask_for_new_player, app, self._choose)
        hud.button("new-player", tr("New player"), new._replace(width=158).inset(0, 10), add)

    def _draw_own(self, hud: Hud, box: Rect, profile: Profile) -> None:
        app, id = self.app, self.app.profiles.current_id
        hud.panel(box)
        top, rest = box.inset(18, 16).split_y(124, 12)
        faces, rest = rest.split_y(116, 10)
        heading, switches = rest.split_y(30, 4)
        face, beside = top.split_x(124, 14)
        name, buttons = beside.split_y(-38, 6)
        draw_face(hud, profile.face, face)
        hud.text(profile.title, name, 34, bold=True)
        rename, remove = buttons.columns(2, 8)
        hud.button("rename", tr("Rename"), rename, partial(ask_for_name, app, id), size=15)
        ask = self._ask_to_remove if len(app.profiles.all) > 1 else None
        hud.button("remove-player", tr("Remove"), remove, ask, size=15)
        cells = [cell for row in faces.rows(2) for cell in row.columns(len(FACES) // 2)]
        for each, cell in zip(FACES, cells, strict=True):
            pointed = hud.control(each.replace("s/", "-"), cell, partial(self._wear, each))
            if each == profile.face:
                hud.box(cell, fill=palette.GOLD, stroke=palette.INK, width=2, rounding=12)
            draw_face(hud, each, cell.inset(1 if pointed else 4))
        hud.text(tr("My help"), heading, 21, bold=True)
        draw_switches(hud, switches, profile.help, partial(store_help, app, id))

    def _draw_feats(self, hud: Hud, box: Rect, profile: Profile) -> None:
        hud.panel(box)
        bar, body = box.inset(18, 16).split_y(46, 14)
        lessons = [(name, id in profile.lessons) for id, name in self._lessons.items()]
        tabs: dict[str, tuple[str, str, Sequence[Any], int, Callable[..., None]]] = {
            "trophies": (
                tr("Trophies"),
                "trophy",
                self._trophies,
                Shelf.per_page,
                self._shelf.draw,
            ),
            "records": (
                tr("Records"),
                "trophies/flag",
                records.records_of(profile),
                records.RECORDS_A_PAGE,
                records.draw_records,
            ),
            "lessons": (
                tr("Lessons"),
                "coach",
                lessons,
                records.LESSONS_A_PAGE,
                records.draw_lessons,
            ),
        }
        buttons, rest = bar.split_x(480, 14)
        for (tab, (label, image, *_)), cell in zip(
            tabs.items(), buttons.columns(3, 8), strict=True
        ):
            hud.button(f"tab-{tab}", "", cell, partial(self._show, tab), selected=tab == self.tab)
            picture, words = cell.inset(10, 7).split_x(32, 8)
            hud.picture(image, picture)
            hud.text(label, words, 18, bold=True)
        *_, items, size, draw = tabs[self.tab]
        draw(hud, body, items[self.page * size : (self.page + 1) * size])
        if len(items) > size:
            rest, paging = rest.split_x(-96, 8)
            pages = range(-(-len(items) // size))
            turns = (("pageup", "◄", self.page - 1), ("pagedown", "►", self.page + 1))
            for (id, label, page), cell in zip(turns, paging.columns(2, 6), strict=True):
                turn = partial(self._show, self.tab, page) if page in pages else None
                hud.button(id, label, cell, turn, key=id)
        self._draw_counts(hud, rest.split_x(-176)[1], profile)

    def _draw_counts(self, hud: Hud, box: Rect, profile: Profile) -> None:
        counts = {
            plain_look(image="trophy"): sum(trophy.won for trophy in self._trophies),
            plain_look(image="symbols/star", colour="#e9ae25"): sum(profile.stars.values()),
        }
        for (look, count), cell in zip(counts.items(), box.columns(2), strict=True):
            picture, number = cell.inset(0, 6).split_x(34, 6)
            hud.picture(look, picture)
            hud.text(str(count), number, 24, bold=True)
