"""Reads lengths, angles and pairs as people write them: `10cm`, `90°`, `1000 x 500`."""

import re
from typing import Any

NUMBER = r"[-+]?(?:\d+(?:\.\d*)?|\.\d+)"
MILLIMETRES = {"mm": 1, "cm": 10, "m": 1000, "in": 25.4, "inch": 25.4, "inches": 25.4, "ft": 304.8}
DEGREES = ("°", "º", "deg", "degree", "degrees")
COMPASS = {"east": 0, "north": 90, "west": 180, "south": 270}
COMPASS |= {"northeast": 45, "northwest": 135, "southwest": 225, "southeast": 315}
_QUANTITY = re.compile(rf"({NUMBER})\s*([^\d\s.,]+)")
_GROUPED = re.compile(r"[-+]?\d{1,3}[ '’]\d{3}(?![\d ]*\d)")
_THOUSANDS_POINT = re.compile(r"\d{1,2}\.\d{3}")
SMALLEST_TABLE = 10


def millimetres(value: Any) -> Any:
    if not isinstance(value, str):
        return value
    text = value.strip().lower()
    if grouped := _GROUPED.match(text):
        text = re.sub(r"[ '’]", "", grouped[0]) + text[grouped.end() :]
    if (found := _QUANTITY.fullmatch(text)) is None:
        return text if grouped else value
    if found[2] not in MILLIMETRES:
        raise ValueError(f'"{value}" is not a length; write millimetres, or add mm, cm, m or in')
    return round(float(found[1]) * MILLIMETRES[found[2]], 6)


def degrees(value: Any) -> Any:
    if not isinstance(value, str):
        return value
    text = value.strip().lower()
    if (point := re.sub(r"[\s_-]", "", text)) in COMPASS:
        return COMPASS[point]
    if (found := _QUANTITY.fullmatch(text)) and found[2] not in DEGREES:
        raise ValueError(f'"{value}" is not an angle; write degrees, as in 90 or 90°')
    return found[1] if found else value


def pair(value: Any) -> Any:
    if isinstance(value, dict) and [key.lower() for key in sorted(value)] == ["x", "y"]:
        value = [value[key] for key in sorted(value)]
    elif isinstance(value, str):
        value = [part.strip() for part in re.split(r"[,;x×]", value.lower().strip("() "))]
        # In "100 x 50 cm", the unit is that of both.
        unit = _QUANTITY.fullmatch(value[-1])
        if unit and re.fullmatch(NUMBER, value[0]):
            value[0] += unit[2]
    if isinstance(value, list | tuple) and len(value) == 2:
        return value
    many = isinstance(value, list) and value[2:]
    comma = ", and write decimals with a point and thousands with no comma" if many else ""
    raise ValueError(f"expected a pair of numbers; write it like [10, 20]{comma}")


def table_side(value: Any) -> Any:
    """A table of a few millimetres is a slip, and all that stands on it would be blamed."""
    if not isinstance(value, str):
        return value
    number = value.strip().lower().removesuffix("mm").strip()
    if _THOUSANDS_POINT.fullmatch(number) and 0 < float(number) <= SMALLEST_TABLE:
        meaning = f'"{value}" is {float(number):g} mm, since a point starts the decimals'
        raise ValueError(f"{meaning}; write {number.replace('.', '')}")
    if re.fullmatch(NUMBER, number) and 0 < float(number) < SMALLEST_TABLE:
        raise ValueError(f'a table is measured in millimetres; for metres, write "{number}m"')
    return value
