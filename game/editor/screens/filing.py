"""Saving, leaving and watching the file, with the questions that keep work from being lost."""

from collections.abc import Callable
from functools import partial

from game.editor.document import Document
from game.formats.problems import BadInput
from game.ui.app import App
from game.ui.screens.dialogs.questions import AskChoice, Choice
from game.words import tr

LOOK_EVERY = 0.3


class Filing:
    def __init__(self, app: App, document: Document, say: Callable[[str], None]) -> None:
        self.app, self.document, self.say = app, document, say
        self._saves_in_mod = False
        self._unwatched = 0.0

    def _ask(self, title: str, words: str, answers: list[Choice]) -> None:
        """Enter gives the first answer, which must lose nothing."""
        self.app.push(AskChoice(self.app, title, words, *answers, default=answers[0][0]))

    def watch(self, seconds: float) -> bool:
        """True if anything has changed on disk."""
        self._unwatched += seconds
        if self._unwatched < LOOK_EVERY:
            return False
        self._unwatched, document = 0, self.document
        document.loader = self.app.loader
        changed = document.reload()
        if document.loader is not self.app.loader:
            self.app.use(document.loader)
        if document.rival is not None:
            self._ask_which()
        return changed

    def save(self, then: Callable[[], object] | None = None) -> None:
        mod = self.document.loader.library.mod_at(self.document.path)
        if mod is None or self._saves_in_mod:
            self._write(self.document.is_shipped, then)
            return
        answers: list[Choice] = [
            ("copy", tr("Save my own copy"), partial(self._write, True, then)),
            ("in-mod", tr("Change the mod"), partial(self._write, False, then)),
            ("cancel", tr("Cancel"), None),
        ]
        words = tr(
            'This track is part of the mod "{mod}". Installing the mod again would replace a '
            "change made there.",
            mod=mod.id,
        )
        self._ask(tr("Save it where?"), words, answers)

    def _write(self, as_copy: bool, then: Callable[[], object] | None) -> None:
        document, self._saves_in_mod = self.document, not as_copy
        try:
            if as_copy:
                document.save_copy()
            elif not document.save():
                self._ask_which()
                return
        except BadInput as error:
            words = tr("Your work is still here, and the file is as it was.")
            answers: list[Choice] = [("close", tr("Close"), None)]
            self._ask(tr("Not saved"), f"{error}\n{words}", answers)
            return
        path = document.path
        self.say(tr("Saved as your own copy: {path}", path=path) if as_copy else tr("Saved."))
        if then:
            then()

    def rescue(self) -> str | None:
        """Put unsaved work in a spare file, and say where."""
        if not self.document.unsaved:
            return None
        try:
            self.document.save_copy("rescued")
        except BadInput as error:
            return str(error)
        return tr("Your unsaved work is in {path}.", path=self.document.path)

    def leave(self, then: Callable[[], object]) -> None:
        if not self.document.unsaved:
            then()
            return
        answers: list[Choice] = [
            ("save", tr("Save"), partial(self.save, then)),
            ("discard", tr("Do not save"), then),
            ("stay", tr("Keep editing"), None),
        ]
        words = tr("{file} has changes that are not saved.", file=self.document.path.name)
        self._ask(tr("Save your work?"), words, answers)

    def _ask_which(self) -> None:
        settle = self.document.settle
        answers: list[Choice] = [
            ("theirs", tr("Load the file"), partial(settle, take_theirs=True)),
            ("mine", tr("Keep my changes"), partial(settle, take_theirs=False)),
        ]
        words = tr(
            "Another program saved {file} while you had unsaved changes here. Whichever you "
            "choose, Undo brings back the other.",
            file=self.document.path.name,
        )
        self._ask(tr("The file has changed"), words, answers)

    def ask_for_map(self, then: Callable[[], None]) -> None:
        path = self.document.draft.map_path
        words = tr(
            "The map is in a file of its own, {file}, which other tracks may use. To change it, "
            "this track takes a copy of the map. That file stays as it is.",
            file=path.name if path else "",
        )
        answers: list[Choice] = [("copy", tr("Copy the map"), then), ("cancel", tr("Cancel"), None)]
        self._ask(tr("This map is shared"), words, answers)
