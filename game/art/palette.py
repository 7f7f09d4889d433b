"""The colours of the tabletop style: ink outlines on warm paper, wood and felt."""

INK = "#3b2f2a"
SOFT_INK = "#7a6a5d"
PAPER = "#fff8e9"
CARD = "#f3e6c9"
EDGE = "#d9c49a"
WHITE = "#fffdf6"
FELT = "#2f6f62"
DEEP_FELT = "#24574d"
WOOD = "#d9a868"
ACCENT = "#e2553d"
GOLD = "#f5c431"
GOOD = "#3f9c4b"
BAD = "#d33b32"
SHADOW = "#00000048"


def channels(colour: str) -> tuple[int, int, int, int]:
    red, green, blue, alpha = bytes.fromhex((colour + "ff")[1:9])
    return red, green, blue, alpha


def mixed(colour: str, other: str, share: float) -> str:
    pairs = zip(channels(colour), channels(other), strict=True)
    return "#" + bytes(round(a + (b - a) * share) for a, b in pairs).hex()


def lighter(colour: str, share: float = 0.25) -> str:
    return mixed(colour, "#ffffff", share)


def darker(colour: str, share: float = 0.25) -> str:
    return mixed(colour, "#20140e", share)


def faded(colour: str, opacity: float) -> str:
    return f"{colour[:7]}{round(channels(colour)[3] * min(1, max(0, opacity))):02x}"


def ink_on(colour: str) -> str:
    """Whichever of ink and white reads better on this colour."""
    red, green, blue, _ = channels(colour)
    return INK if 0.299 * red + 0.587 * green + 0.114 * blue > 165 else WHITE
