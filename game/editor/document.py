"""An open track: its text, the texts before it, and the file on disk."""

from contextlib import suppress
from pathlib import Path

from game.content.loader import Loader
from game.content.writing import write_file
from game.editor.copying import free_path, is_borrowed, moved, read_text_of
from game.editor.draft import Draft
from game.editor.text.changes import data_of, value_at
from game.editor.text.encoding import Encoding
from game.formats.problems import BadInput


class Document:
    def __init__(self, path: Path, loader: Loader) -> None:
        self.path, self.loader = path, loader
        self.saved, self.encoding = "", Encoding()
        """The file as it was last read or written."""
        self.fault: str | None = None
        """Why the file cannot be read now."""
        self.rival: str | None = None
        """What another program saved while there was unsaved work here."""
        self.past: list[str] = []
        self.future: list[str] = []
        self.saved = self._read() or ""
        self.draft = self.drafted(self.saved)
        self._stamps = self._library_stamp(), self._map_stamp()

    @property
    def text(self) -> str:
        return self.draft.text

    @property
    def unsaved(self) -> bool:
        return self.text != self.saved or bool(self.fault and self.text)

    @property
    def is_borrowed(self) -> bool:
        return is_borrowed(self.path)

    def drafted(self, text: str) -> Draft:
        return Draft(text, self.path, self.loader)

    def edit(self, draft: Draft) -> None:
        if draft.text != self.text:
            if self.draft.layout:  # nobody wants to go back to a half-typed line
                self.past.append(self.text)
            self.future.clear()
            self.draft = draft

    def undo(self) -> None:
        if self.past:
            self.future.append(self.text)
            self._show(self.past.pop())

    def redo(self) -> None:
        if self.future:
            self.past.append(self.text)
            self._show(self.future.pop())

    def _show(self, text: str) -> None:
        self.draft = self.drafted(text)

    def save(self) -> bool:
        """False if the file was changed from outside: see `rival`. Raises `BadInput`."""
        if self.is_borrowed:
            target = free_path(f"my-{self.path.stem}", self.loader.library)
            text = moved(self.draft, target)
        else:
            self._look_at_file()
            if self.rival is not None:
                return False
            target, text = self.path, self.text
        write_file(target, self.encoding.encode(text))
        self.saved, self.fault = text, None
        if target != self.path:
            self.path = target
            self._show(text)
        return True

    def settle(self, *, take_theirs: bool) -> None:
        """Choose between the unsaved work and the `rival`. Undo leads to the other."""
        if self.rival is not None:
            self.saved, self.rival = self.rival, None
            if take_theirs:
                self.edit(self.drafted(self.saved))
            else:
                self.past.append(self.saved)

    def reload(self) -> bool:
        """Take in what has changed on disk: the track, its map, tokens or art. True if any has."""
        before = self.draft, self.fault, self.rival
        stamps = self._library_stamp(), self._map_stamp()
        if stamps != self._stamps:
            self._stamps, self.loader = stamps, self.loader.reloaded()
            self._show(self.text)
        self._look_at_file()
        return before != (self.draft, self.fault, self.rival)

    def _look_at_file(self) -> None:
        text = self._read()
        if text is None or text == self.saved:
            self.rival = None
        elif self.text in (self.saved, text):
            self.saved, self.rival = text, None
            self.edit(self.drafted(text))
        else:
            self.rival = text

    def _read(self) -> str | None:
        try:
            text, self.encoding = read_text_of(self.path)
        except BadInput as error:
            self.fault = str(error)
            return None
        self.fault = None
        return text

    def _library_stamp(self) -> object:
        """Tracks are left out: this one is read anew each time, and others do not matter."""
        library = self.loader.library
        shelves = tuple(root / "tracks" for root in library.roots)
        return [s for s in library.stamp() if not any(map(s[0].is_relative_to, shelves))]

    def _map_stamp(self) -> object:
        """A map named by its path may lie outside the library, or not exist yet."""
        named = value_at(data_of(self.text), ("map",))
        find, folder = self.loader.library.find, self.path.parent
        with suppress(OSError):
            if isinstance(named, str) and (path := find("maps", named, folder)):
                status = path.stat()
                return path, status.st_mtime_ns, status.st_size
        return None
