"""The Share button: the track in one file, and what to do with that."""

from contextlib import suppress
from functools import partial
from itertools import count
from pathlib import Path

from platformdirs import user_desktop_path, user_documents_path, user_downloads_path

from game.art import palette
from game.content.library import IMAGE_SUFFIXES, SOUND_SUFFIXES
from game.content.writing import write_file
from game.editor.screens.filing import Filing
from game.editor.sharing.export import Export, export, file_stem
from game.engine.geometry import Rect
from game.engine.rules.track import Track
from game.formats.problems import BadInput
from game.mods.installing import contents
from game.ui.app import App
from game.ui.screens.dialogs.folders import ChooseFolder
from game.ui.screens.dialogs.reading import Reading
from game.ui.screens.screen import Dialog
from game.view.hud import Hud
from game.words import listed, tr, tr_count


def share(app: App, filing: Filing) -> None:
    """What is shared is what is saved, so unsaved work is saved first."""
    document = filing.document
    if document.unsaved:
        filing.save(partial(share, app, filing))
    else:
        try:
            track = document.loader.track(document.path)
            app.push(Share(app, track, export(track, document.loader)))
        except BadInput as error:
            app.push(Reading(app, tr("Not shared"), str(error).splitlines()))


class Share(Dialog):
    def __init__(self, app: App, track: Track, made: Export) -> None:
        super().__init__(app)
        self.track, self.made = track, made
        usual = (user_desktop_path(), user_documents_path(), user_downloads_path())
        self.folder = next((folder for folder in usual if folder.is_dir()), Path.home())
        self.written: Path | None = None

    def _write(self, folder: Path) -> None:
        """Over an earlier export of this track, and over nothing else."""
        stem = file_stem(self.track)
        paths = (folder / f"{stem}{f'-{n}' * (n > 1)}.zip" for n in count(1))
        path = next(path for path in paths if not path.exists() or self._is_earlier(path))
        write_file(path, self.made.zip)
        self.written = path

    def _is_earlier(self, path: Path) -> bool:
        with suppress(BadInput):
            return path.is_file() and contents(path)[0].id == self.made.id.partition("/")[0]
        return False

    def _write_here(self) -> None:
        try:
            self._write(self.folder)
        except BadInput as error:
            self.app.push(Reading(self.app, tr("Not saved"), [str(error)]))

    def _choose_folder(self) -> None:
        self.app.push(ChooseFolder(self.app, tr("Save it where?"), self._write))

    def _holds(self) -> str:
        made, parts = self.made, [tr("the track"), tr("its map")]
        if pictures := made.count(IMAGE_SUFFIXES):
            parts.append(tr_count("{count} picture", "{count} pictures", pictures))
        if sounds := made.count(SOUND_SUFFIXES):
            parts.append(tr_count("{count} sound", "{count} sounds", sounds))
        if scripts := made.count((".py",)):
            parts.append(tr_count("{count} script", "{count} scripts", scripts))
        parts += (tr('the mod "{mod}"', mod=mod) for mod in made.carries)
        size = len(made.zip)
        said = f"{size / 1e6:.1f} MB" if size >= 1e6 else f"{-(-size // 1000)} kB"
        return tr("One file of {size} holds {things}.", size=said, things=listed(parts))

    def draw(self, hud: Hud, area: Rect) -> None:
        notes = self.made.left_out[:3]
        if self.made.has_code:
            notes = [tr("It holds Python, so your friend will be asked to trust it."), *notes]
        title = tr("Ready to send") if self.written else tr("Share {track}", track=self.track.name)
        body, buttons = self.frame(hud, area, 820, 372 + 44 * len(notes), title).split_y(-52, 16)
        top, body = body.split_y(112, 12)
        picture, words = top.split_x(112, 20)
        hud.picture("icons/parcel", picture)
        holds, how = words.rows(2)
        hud.text(self._holds(), holds, 20, bold=True)
        hud.text(tr("A friend drops it on Hairpin's window, and plays."), how, 18, top=True)
        for note in notes:
            row, body = body.split_y(40, 4)
            icon, words = row.split_x(28, 10)
            hud.picture("icons/warning", icon)
            hud.text(note, words, 16, palette.SOFT_INK)
        hud.box(body, fill=palette.WHITE, stroke=palette.EDGE, rounding=12)
        label, place = body.inset(16, 8).split_y(22)
        said = tr("Send this file:") if self.written else tr("It goes in this folder:")
        hud.text(said, label, 15, palette.SOFT_INK)
        hud.text(str(self.written or self.folder), place, 19, bold=True)
        if self.written:
            done = buttons.columns(1, 14, 240)[0]
            hud.button("close", tr("Close"), done, self.app.pop, primary=True, key="escape")
            return
        save, other, cancel = buttons.columns(3, 14, 240)
        hud.button("write", tr("Save the file"), save, self._write_here, primary=True)
        hud.button("elsewhere", tr("Another folder"), other, self._choose_folder)
        hud.button("cancel", tr("Cancel"), cancel, self.app.pop, key="escape")
