"""The smallest changes of text that replace, add or drop one entry of a list or a mapping."""

import re
from typing import Any

from game.editor.text.spans import Span, column_of, line_end, line_start, newline_of, next_line
from game.formats.yaml_writing import after_key, in_flow, quoted


def spliced(text: str, start: int, end: int, new: str = "") -> str:
    return text[:start] + new + text[end:]


def replace(text: str, parent: Span, index: int, value: Any) -> str:
    old, newline = parent.items[index], newline_of(text)
    if not (parent.is_block and parent.keys):
        gap = "" if text[old.start - 1] in " \t\r\n[," else " "
        return spliced(text, old.start, old.end, gap + _like(old, value))
    key = parent.keys[index]
    spelt = after_key(value, column_of(text, key.start), newline)
    colon = text.index(":", key.end) + 1
    if old.start < old.end <= line_end(text, colon) and newline not in spelt:
        return spliced(text, old.start, old.end, _like(old, value))
    # A comment on the key's line stays on it.
    on_one_line = old.end <= line_end(text, colon)
    rest = text[max(colon, old.end) if on_one_line else colon : line_end(text, colon)]
    comment = re.search(r"\s+#.*" if on_one_line or old.is_block else r"(?<=[|>+-])\s+#.*", rest)
    head, _, tail = spelt.partition(newline)
    spelt = head + (comment.group() if comment else "") + (newline + tail if tail else "")
    return spliced(text, colon, line_end(text, max(colon, old.end)), spelt)


def _like(old: Span, value: Any) -> str:
    return quoted(value) if old.style == '"' and isinstance(value, str) else in_flow(value)


def add_key(text: str, mapping: Span, key: str, value: Any) -> str:
    if not mapping.is_block:
        return _add_in_flow(text, mapping, len(mapping.items), f"{in_flow(key)}: {in_flow(value)}")
    indent, newline = column_of(text, mapping.keys[0].start), newline_of(text)
    entry = f"{newline}{' ' * indent}{in_flow(key)}:{after_key(value, indent, newline)}"
    end = line_end(text, mapping.end)
    return spliced(text, end, end, entry)


def add_item(text: str, items: Span, index: int, value: Any) -> str:
    if not items.is_block:
        return _add_in_flow(text, items, index, in_flow(value))
    model = items.items[max(0, index - 1)]
    dash, newline = _dash_of(text, model), newline_of(text)
    margin = " " * column_of(text, dash)
    spelt = in_flow(value)
    if model.is_block and model.keys and isinstance(value, dict):
        lines = (f"{in_flow(key)}: {in_flow(item)}" for key, item in value.items())
        spelt = f"{newline}{margin}  ".join(lines)
    if index == 0:
        return spliced(text, dash, dash, f"- {spelt}{newline}{margin}")
    end = line_end(text, model.end)
    return spliced(text, end, end, f"{newline}{margin}- {spelt}")


def _add_in_flow(text: str, parent: Span, index: int, spelt: str) -> str:
    if not parent.items:
        return spliced(text, parent.body + 1, parent.body + 1, spelt)
    start = (parent.keys or parent.items)[min(index, len(parent.items) - 1)].start
    before = text[line_start(text, start) : start]
    gap = " " if before.strip() else newline_of(text) + before
    if index < len(parent.items):
        return spliced(text, start, start, f"{spelt},{gap}")
    end = parent.items[-1].end
    rest = re.fullmatch(r"(\s*,)?\s*(#.*)?", text[end : line_end(text, end)])
    if rest is None or before.strip():
        return spliced(text, end, end, f",{gap}{spelt}")
    # One entry on each line: the last one keeps its comment.
    text = spliced(text, end + rest.end(), end + rest.end(), gap + spelt + ("," if rest[1] else ""))
    return text if rest[1] else spliced(text, end, end, ",")


def drop(text: str, parent: Span, index: int) -> str:
    """A block must keep at least one entry: see `drop_last`."""
    starts, end = [span.start for span in parent.keys or parent.items], parent.items[index].end
    start = starts[index]
    if parent.is_block:
        start = start if parent.keys else _dash_of(text, parent.items[index])
        if text[line_start(text, start) : start].strip():  # it follows the dash of an outer list
            following = starts[index + 1] if parent.keys else _dash_of(text, parent.items[1])
            return spliced(text, start, following)
        return _without_lines(text, start, end)
    if comma := re.compile(r"[ \t]*,[ \t]*").match(text, end):
        end = comma.end()
    elif comma := re.search(r",[ \t]*\Z", text[line_start(text, start) : start]):
        start -= len(comma.group())
    alone = not text[line_start(text, start) : start].strip()
    if alone and re.fullmatch(r"\s*(#.*)?", text[end : line_end(text, end)]):
        return _without_lines(text, start, end)
    return spliced(text, start, end)


def drop_last(text: str, key: Span, block: Span) -> str:
    """Empty the block under a key. The comments in it stay."""
    colon = text.index(":", key.end) + 1
    after = block.start + len(block.anchor) + 1 if block.anchor else colon
    return spliced(drop(text, block, 0), after, after, " []" if block.kind == "list" else " {}")


def _without_lines(text: str, start: int, end: int) -> str:
    start, stop = line_start(text, start), next_line(text, end)
    if stop == line_end(text, end):  # the file has no last line end, and must not gain one
        start = len(text[:start].removesuffix(newline_of(text)))
    return spliced(text, start, stop)


def _dash_of(text: str, item: Span) -> int:
    offset = item.start
    while True:
        start = line_start(text, offset)
        code = text[start:offset].split("#")[0]
        if "-" in code or start == 0:
            return start + code.rfind("-")
        offset = start - 1
