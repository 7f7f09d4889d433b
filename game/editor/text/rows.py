"""Changes the characters of a hex map's `rows` where they stand."""

import re
from collections import Counter
from collections.abc import Callable, Mapping

from game.editor.text.changes import Put, changed, data_of, span_at, value_at
from game.editor.text.spans import LINE_END, line_end, newline_of
from game.editor.text.splices import spliced
from game.engine.layouts.hex_grid import Hex

ROWS = ("map", "rows")
_MARK = re.compile(r"\S")


def painted(text: str, hexes: Mapping[Hex, str]) -> str:
    def paint(lines: list[str]) -> list[str]:
        filled = [index for index, line in enumerate(lines) if line.strip()]
        for (column, row), character in hexes.items():
            line = lines[filled[row]]
            while len(marks := list(_MARK.finditer(line))) <= column:
                line = _longer(line)
            lines[filled[row]] = spliced(line, *marks[column].span(), character)
        return lines

    return _with_lines(text, paint)


def resized(text: str, columns: int, rows: int) -> str:
    """Cut off, or repeat, the last column and the last row. No other hex moves."""

    def resize(lines: list[str]) -> list[str]:
        filled = [index for index, line in enumerate(lines) if line.strip()]
        for index in filled:
            while len(marks := list(_MARK.finditer(lines[index]))) < columns:
                lines[index] = _longer(lines[index])
            if len(marks) > columns:
                lines[index] = lines[index][: marks[columns - 1].end()]
        if not filled:
            return lines
        more = []
        for row in range(len(filled), rows):
            alike = lines[filled[row % 2 % len(filled)]]
            more.append(alike[: len(alike) - len(alike.lstrip())] + lines[filled[-1]].strip())
        return [*lines[: filled[:rows][-1] + 1], *more, *lines[filled[-1] + 1 :]]

    return _with_lines(text, resize)


def grown(text: str, side: str, more: int) -> str:
    """Repeat, or cut off, the hexes at one side. At the top, `more` must be even."""

    def at_left(lines: list[str]) -> list[str]:
        for index, line in enumerate(lines):
            if starts := [mark.start() for mark in _MARK.finditer(line)]:
                first, gap = starts[0], " " * (len(line.split()) > 1)
                end = starts[min(max(0, -more), len(starts) - 1)]
                lines[index] = spliced(line, first, end, (line[first] + gap) * more)
        return lines

    def at_top(lines: list[str]) -> list[str]:
        filled = [index for index, line in enumerate(lines) if line.strip()]
        indents = [len(lines[index]) - len(lines[index].lstrip()) for index in filled[:2]]
        new = [" " * indents[row % len(indents)] + lines[filled[0]].strip() for row in range(more)]
        return [*lines[: filled[0]], *new, *lines[filled[max(0, -more)] :]]

    if side in ("left", "top"):
        return _with_lines(text, at_left if side == "left" else at_top)
    rows = [
        marks
        for line in str(value_at(data_of(text), ROWS)).split("\n")
        if (marks := "".join(line.split()))
    ]
    columns = Counter(map(len, rows)).most_common(1)[0][0]
    return resized(text, columns + more * (side == "right"), len(rows) + more * (side == "bottom"))


def _longer(line: str) -> str:
    line = line.rstrip()
    return line + (" " if len(line.split()) > 1 or len(line.strip()) == 1 else "") + line[-1]


def _with_lines(text: str, change: Callable[[list[str]], list[str]]) -> str:
    span = span_at(text, ROWS)
    if span is None or span.style != "|":
        lines = str(value_at(data_of(text), ROWS)).split("\n")
        return changed(text, [Put(ROWS, "\n".join(change(lines)))])
    start = line_end(text, span.body)
    block = text[start : span.end]
    ends, lines = LINE_END.findall(block), change(LINE_END.split(block)[1:])
    ends += [newline_of(text)] * (len(lines) - len(ends))
    return spliced(text, start, span.end, "".join(map(str.__add__, ends, lines)))
