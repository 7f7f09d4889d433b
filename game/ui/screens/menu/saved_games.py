"""The list of saved games and replays."""

import time
from contextlib import suppress
from functools import partial
from pathlib import Path

from game.content.folders import user_folder
from game.engine.geometry import Rect
from game.formats.stored import Unreadable
from game.play.recording.folders import AUTOSAVES, NAMED, REPLAYS, stored_in
from game.play.recording.match_file import read_match
from game.ui.app import App
from game.ui.screens.dialogs.picker import Picker, Row
from game.ui.screens.dialogs.questions import AskChoice, ask_for_path
from game.ui.screens.match.loading import open_replay, open_save
from game.ui.screens.menu.opening import open_file
from game.view.hud import Hud
from game.words import listed, tr, tr_count


class SavedGames(Picker[Path]):
    def __init__(self, app: App) -> None:
        super().__init__(app, "", [])
        self._show(replays=False)

    def _show(self, replays: bool) -> None:
        self.replays = replays
        self.title = tr("Replays") if replays else tr("Saved games")
        self.if_empty = (
            tr(
                "Every finished match is kept in {folder}, as a file that you can share.",
                folder=user_folder() / REPLAYS,
            )
            if replays
            else tr("A match that you leave unfinished waits for you here.")
        )
        self.fill(stored_in(REPLAYS) if replays else stored_in(AUTOSAVES, NAMED))

    def draw_footer(self, hud: Hud, box: Rect) -> None:
        saves, replays, other = box.columns(3, 10)
        hud.button(
            "saves", tr("Saved games"), saves, partial(self._show, False), selected=not self.replays
        )
        hud.button(
            "replays", tr("Replays"), replays, partial(self._show, True), selected=self.replays
        )
        hud.button("open-file", tr("Open a file"), other, self._ask_for_file)

    def _ask_for_file(self) -> None:
        what = tr("A save, a replay, a track or a mod")
        ask_for_path(self.app, tr("Open a file"), what, partial(open_file, self.app))

    def row(self, item: Path, number: int) -> Row:
        delete = (f"delete-{number}", tr("Delete"), partial(self._ask_to_delete, item))
        try:
            file, when = read_match(item), time.localtime(item.stat().st_mtime)
        except (Unreadable, OSError) as error:
            return Row("icons/warning", item.name, getattr(error, "reason", ""), [delete], True)
        buttons = [(f"watch-{number}", tr("Watch"), partial(open_replay, self.app, item)), delete]
        if not file.winners:
            buttons.insert(
                0, (f"resume-{number}", tr("Play on"), partial(open_save, self.app, item))
            )
        title = item.stem if item.parent.name == NAMED else file.head.title
        facts = [
            time.strftime("%Y-%m-%d %H:%M", when),
            tr_count("{count} round", "{count} rounds", file.round)
            if file.winners
            else tr("Round {number}", number=file.round),
            listed(seat.name for seat in file.head.seats),
        ]
        facts += [tr(file.head.cup.name)] if file.head.cup else []
        facts += [item.name] if self.replays else []
        return Row(
            "trophy" if file.winners else "countryside/flag", title, " · ".join(facts), buttons
        )

    def _ask_to_delete(self, path: Path) -> None:
        question = tr("Delete {file} for good?", file=path.name)
        yes, no = (
            ("delete", tr("Delete"), partial(self._delete, path)),
            ("keep", tr("Keep it"), None),
        )
        self.app.push(AskChoice(self.app, tr("Delete"), question, yes, no))

    def _delete(self, path: Path) -> None:
        with suppress(OSError):
            path.unlink()
        self._show(self.replays)
