"""Gives a track its own copy of a map that was in another file."""

import re

from game.editor.text.changes import Put, Remove, changed, data_of, expected
from game.editor.text.spans import LINE_END, column_of, line_end, newline_of, spans_of
from game.editor.text.splices import spliced

_NOT_PART_OF_IT = re.compile(r"(---|\.\.\.)(\s|$)|%|#\s*yaml-language-server")


def with_map_inline(track: str, map_text: str) -> str:
    """The map keeps its comments and its layout, unless either file is in flow style."""
    map_text = changed(map_text, [Remove(("format",)), Remove(("kind",))])
    inline = Put(("map",), data_of(map_text))
    top = spans_of(track)
    index = top.index_of("map")
    if index is not None and top.is_block:
        key, reference = top.keys[index], top.items[index]
        margin = " " * (column_of(track, key.start) + 2)
        lines = LINE_END.split(map_text.strip("\r\n\ufeff\x1a"))
        kept = (margin + line if line else "" for line in lines if not _NOT_PART_OF_IT.match(line))
        end = line_end(track, reference.end)
        block = track[reference.end : end] + "".join(newline_of(track) + line for line in kept)
        result = spliced(track, track.index(":", key.end) + 1, end, block)
        if data_of(result) == expected(data_of(track), inline):
            return result
    return changed(track, [inline])
