"""Counts what an SVG draws. A few lines that each repeat the last can stand for billions."""

import re
from collections import defaultdict
from xml.etree.ElementTree import Element

from game.content.pictures.faults import too_complex
from game.formats import limits

_REFERENCE = re.compile(r"""url\(\s*["']?#([^"')\s]+)""")


def parts_drawn(root: Element) -> int:
    """With each copy, clip and mask counted wherever it is used. Raises `BadPicture`."""
    by_id = {element.get("id"): element for element in reversed(list(root.iter()))}
    styled = _references_by_selector(root)
    counts: dict[Element, int] = {}

    def count(element: Element, depth: int) -> int:
        if element in counts:
            return counts[element]
        if depth > 2 * limits.SVG_NESTING:
            raise too_complex(f"its copies lie over {limits.SVG_NESTING} deep")
        counts[element] = 0  # a part that refers to itself is left out when drawn
        ids = _REFERENCE.findall(" ".join(element.attrib.values()))
        if (href := element.get("href", "")).startswith("#"):
            ids.append(href[1:])
        if styled:
            classes = (f".{name}" for name in element.get("class", "").split())
            for selector in ("*", element.tag, f"#{element.get('id')}", *classes):
                ids += styled.get(selector, ())
        total = element.tag != "stop"
        for part in (*element, *(by_id[id] for id in ids if id in by_id)):
            total += count(part, depth + 1)  # type: ignore[assignment]
        if total > limits.SVG_ELEMENTS:
            raise too_complex(f"with its copies, it has over {limits.SVG_ELEMENTS:,} parts")
        counts[element] = total
        return total

    return count(root, 0)


def _references_by_selector(root: Element) -> dict[str, set[str]]:
    """The ids that style sheets refer to, by the last class, id or tag of each selector."""
    found = defaultdict(set)
    for sheet in root.iter("style"):
        for rule in (sheet.text or "").split("}"):
            selectors, _, declarations = rule.rpartition("{")
            if ids := _REFERENCE.findall(declarations):
                for selector in selectors.split(","):
                    last = re.search(r"[.#]?[\w-]+$", selector.strip()[-200:])
                    found[last[0] if last else "*"].update(ids)
    return found
