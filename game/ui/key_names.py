"""Names the key in one of pyglet's events, on any system and any keyboard layout.

A key's *place* is what it bears on an American keyboard. Windows needs no places: its symbols
are Latin letters and digits on every layout.
"""

from pyglet.window import key as keys

_RENAMED = {"return": "enter", "add": "plus", "equal": "plus", "subtract": "minus"}
_ROWS = [[*"1234567890", "minus", "plus"], ["tab", *"qwertyuiop"], "asdfghjkl", "zxcvbnm"]
_COCOA_ROWS = [
    [18, 19, 20, 21, 23, 22, 26, 28, 25, 29, 27, 24],
    [48, 12, 13, 14, 15, 17, 16, 32, 34, 31, 35],
    [0, 1, 2, 3, 5, 4, 38, 40, 37],
    [6, 7, 8, 9, 11, 45, 46],
]
X11_PLACES = {
    first + index: place
    for first, row in zip((10, 23, 38, 52), _ROWS, strict=True)
    for index, place in enumerate(row)
}
COCOA_PLACES = {
    code: place
    for codes, row in zip(_COCOA_ROWS, _ROWS, strict=True)
    for code, place in zip(codes, row, strict=True)
}


def code_in(symbol: int | None) -> int:
    """The system's own code, which pyglet puts in a symbol that it has no name for. Otherwise 0."""
    return (symbol or 0) >> 32


def name_of(symbol: int | None, place: str | None = None, shift: bool = False) -> str | None:
    """Such as "left", "s" or "1". Cocoa gives no symbol for ä, ы or a dead key."""
    if symbol is None or code_in(symbol):
        return place
    # AZERTY's top row types &é"'( without Shift. Its minus is on the 6, so ")" stands in.
    if place and not shift and (place.isdigit() or (place, symbol) == ("minus", keys.PARENRIGHT)):
        return place
    name = keys.symbol_string(symbol).lower().removeprefix("num_").removeprefix("_")
    return _RENAMED.get(name, name)
