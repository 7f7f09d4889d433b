"""Rewrites the newer CSS that diagram editors and icon sets use, which resvg would draw black."""

import re
from xml.etree.ElementTree import Element

_ARGUMENT = r"(?:[^(),]|\([^()]{0,80}\)){1,80}"
_VARIABLE = re.compile(r"(--[\w-]{1,80})\s*:\s*([^;}]{1,80})")
_VARIABLE_USE = re.compile(rf"var\(\s*(--[\w-]{{1,80}})\s*(?:,({_ARGUMENT}))?\)")
_LIGHT_OR_DARK = re.compile(rf"light-dark\(({_ARGUMENT}),{_ARGUMENT}\)")
_STYLED = ("style", "fill", "stroke", "stop-color", "color")


def make_css_plain(root: Element) -> None:
    """Each variable has, everywhere, the first value that the file gives it."""
    sheets = list(root.iter("style"))
    styles = [sheet.text or "" for sheet in sheets] + [e.get("style", "") for e in root.iter()]
    values = dict(reversed(_VARIABLE.findall(";".join(styles))))

    def plain(css: str) -> str:
        if "(" in css:
            css = _VARIABLE_USE.sub(lambda use: str(values.get(use[1], use[2] or "")).strip(), css)
            css = _LIGHT_OR_DARK.sub(r"\1", css)
        return css.replace("currentcolor", "currentColor")

    for sheet in sheets:
        sheet.text = plain(sheet.text or "")
    for element in root.iter():
        for key in element.attrib.keys() & _STYLED:
            element.set(key, plain(element.attrib[key]))
