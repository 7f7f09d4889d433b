"""An open track: its text, the texts before it, and the file on disk."""

import os
from contextlib import suppress
from pathlib import Path

from game.content.loader import Loader
from game.content.own_tracks import free_path
from game.content.writing import write_file
from game.editor.copying import is_shipped, moved, read_text_of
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
        self._stamps = self._stamped()

    @property
    def text(self) -> str:
        return self.draft.text

    @property
    def unsaved(self) -> bool:
        return self.text != self.saved or bool(self.fault and self.text)

    @property
    def is_shipped(self) -> bool:
        return is_shipped(self.path)

    def drafted(self, text: str, *, check_later: bool = False) -> Draft:
        return Draft(text, self.path, self.loader, self.draft if check_later else None)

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
        self._look_at_file()
        if self.rival is None:
            write_file(self.path, self.encoding.encode(self.text))
            self.saved, self.fault = self.text, None
        return self.rival is None

    def save_copy(self, prefix: str = "my") -> None:
        """Write it among the user's own tracks, and go on with that file."""
        target = free_path(f"{prefix}-{self.path.stem}", self.loader.library)
        text = moved(self.draft, target)
        write_file(target, self.encoding.encode(text))
        if text != self.text:
            self.past, self.future = [], []  # their paths lead from the old folder
        self.path, self.saved, self.fault, self.rival = target, text, None, None
        self._show(text)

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
        (library, old_map), self._stamps = self._stamps, self._stamped()
        new_map = self._stamps[1]
        if library != self._stamps[0] or any(old_map.get(n, s) != s for n, s in new_map.items()):
            self.loader = self.loader.reloaded()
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

    def _stamped(self) -> tuple[object, dict[str, object]]:
        """Of the library less its tracks, and of the map, which may lie outside it or be absent."""
        library, named = self.loader.library, value_at(data_of(self.text), ("map",))
        shelves = tuple(os.path.join(root, "tracks", "") for root in library.roots)
        watched, own = set(map(str, library.watched)), str(self.path)
        stamps = [
            (name, stamp)
            for name, stamp in library.stamp()
            if name in watched or not (name == own or name.startswith(shelves))
        ]
        if not isinstance(named, str):
            return stamps, {}
        with suppress(OSError):
            if path := library.find("maps", named, self.path.parent):
                return stamps, {named: (path.stat().st_mtime_ns, path.stat().st_size)}
        return stamps, {named: None}
