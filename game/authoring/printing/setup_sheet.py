"""The first pages: what the track is, what it needs, and how to put the board together."""

from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from game.art.canvas import Canvas
from game.art.palette import CARD, INK, SOFT_INK, WHITE
from game.art.raster.pdf import Page
from game.art.still import still
from game.authoring.printing.components import Component
from game.authoring.printing.flow import BODY, Flow
from game.authoring.printing.tiling import OVERLAP, PAPERS, Tiling, page_name
from game.engine.geometry import Rect
from game.engine.rules.track import Track
from game.formats.kinds.tracks import Options, TrackFile
from game.words import listed

RULER = 100
PICTURE_HEIGHT = 88
_PLACES = {
    "table": "A place is [across, up], in millimetres from the table's bottom left corner.",
    "hex": "A place is [column, row], counted from [0, 0] at the top left.",
}


def setup_pages(
    track: Track, components: dict[Component, int], tiling: Tiling, paper: str
) -> list[Page]:
    flow = Flow(PAPERS[paper])
    _introduce(flow, track)
    flow.heading("Putting the board together" if tiling.count > 1 else "The board")
    _explain_joining(flow, tiling, paper)
    flow.heading("Components")
    _list_components(flow, {piece: count for piece, count in components.items() if count})
    flow.heading("Set-up")
    if track.tokens:
        flow.paragraph("Put each token on its faint picture on the board.")
    if places := _PLACES.get(track.layout.theme_section):
        flow.paragraph(places, SOFT_INK)
    for label, text in _setup(track):
        flow.paragraph(text, label=label)
    if paragraphs := track.game.help.get(track.ruleset.id):
        flow.heading("How to play")
        for paragraph in paragraphs:
            flow.paragraph(paragraph)
    if numbers := track.rules.model_dump(mode="json"):
        flow.heading("The game's numbers")
        for key, value in numbers.items():
            flow.paragraph(_spoken(value) or "none", label=_label(key))
    return flow.pages


def _introduce(flow: Flow, track: Track) -> None:
    box = flow.take(12)
    flow.canvas.text(track.name, box, 9, bold=True)
    facts = [track.ruleset.name, f"{listed(track.players, 'or')} players"]
    facts += [f"{track.laps} lap{'s' * (track.laps > 1)}"] if track.laps else []
    facts += [track.file.difficulty] if track.file.difficulty else []
    flow.paragraph("  ·  ".join(facts), SOFT_INK)
    if track.file.description:
        flow.paragraph(track.file.description)
    box = flow.take(PICTURE_HEIGHT + 2).inset(0, 1)
    flow.canvas.inset(track.derived(still), track.layout.bounds, box, rounding=2)


def _explain_joining(flow: Flow, tiling: Tiling, paper: str) -> None:
    words, plan = flow.take(40 if tiling.count > 1 else 26).split_x(-58, gap=6)
    text, ruler = words.split_y(-11)
    size = f"{tiling.bounds.width:.0f} by {tiling.bounds.height:.0f} mm"
    joining = (
        f"The board is {size}, on {tiling.count} pages. Begin with A1. Cut each further page "
        f"along its solid lines, and glue it over the {OVERLAP:g} mm strip of its neighbour, so "
        "that the cut lies on the dashed line and the little targets are whole again."
    )
    shrunk = f" It is printed at {tiling.scale:.0%} of that." if tiling.scale < 1 else ""
    flow.canvas.text(
        f'Print on {paper.capitalize()} at 100%, not "fit to page". The ruler must then be '
        f"{RULER} mm long.\n{joining if tiling.count > 1 else f'The board is {size}.{shrunk}'}",
        text,
        BODY,
        top=True,
    )
    _paint_ruler(flow.canvas, ruler.x + 1, ruler.y + 1)
    if tiling.count > 1:
        _paint_plan(flow.canvas, plan, tiling)


def _paint_ruler(canvas: Canvas, x: float, y: float) -> None:
    canvas.box(Rect(x, y, RULER, 5), fill=CARD, stroke=INK, width=0.2)
    lengths = ((mm, 5 if mm % 10 == 0 else 3 if mm % 5 == 0 else 1.8) for mm in range(RULER))
    ticks = [[(x + mm, y), (x + mm, y + length)] for mm, length in lengths]
    canvas.lines(ticks, stroke=INK, width=0.15)
    for mm in range(0, RULER + 1, 10):
        canvas.label(str(mm), (x + mm, y + 7.2), 2.4)


def _paint_plan(canvas: Canvas, box: Rect, tiling: Tiling) -> None:
    scale = min(box.width / tiling.bounds.width, box.height / tiling.bounds.height)
    whole = Rect.around(box.centre, tiling.bounds.width * scale, tiling.bounds.height * scale)
    size = min(3.2, min(tiling.page) * scale / 3)
    for row, column in tiling:
        part = Rect(*(length * scale for length in tiling.part(row, column)))
        part = part.moved(whole.x, whole.y)
        canvas.box(part, fill=WHITE if (row + column) % 2 else CARD, stroke=INK, width=0.2)
        canvas.label(page_name(row, column), part.centre, min(size, part.width / 2, part.height))


def _list_components(flow: Flow, components: dict[Component, int]) -> None:
    pieces = list(components.items())
    for first in range(0, len(pieces), 4):
        cells = flow.take(8, 1).columns(4, 2)
        for cell, (piece, count) in zip(cells, pieces[first : first + 4], strict=False):
            icon, words = cell.split_x(11, 1.5)
            scale = min(icon.width / piece.size[0], icon.height / piece.size[1])
            shape = Rect.around(icon.centre, piece.size[0] * scale, piece.size[1] * scale)
            flow.canvas.picture(piece.look, shape, stretch=piece.stretch)
            flow.canvas.text(f"{count} × {piece.title}", words, BODY)
    flow.paragraph("They are on the last pages. Take any dice, cards and dashboards from the box.")


def _setup(track: Track) -> Iterator[tuple[str, str]]:
    places = defaultdict(list)
    for token in track.tokens:
        placed = token.placement
        turn = (
            f" {placed.side}" if placed.side else f" at {placed.angle:g}°" if placed.angle else ""
        )
        places[token.node().title, token.template.description].append(_spoken(token.at) + turn)
    for (title, description), spots in places.items():
        yield title, f"At {', '.join(spots)}. {description}"
    for key, value in track.file.model_dump(exclude=set(TrackFile.model_fields)).items():
        if value is not None:
            yield _label(key), _spoken(value)
    for key, field in type(track.options).model_fields.items():
        offered = field.json_schema_extra
        if key not in Options.model_fields and isinstance(offered, dict):
            value = getattr(track.options, key)
            words = (word for word, meant in offered.get("choices", {}).items() if meant == value)
            yield field.title or _label(key), next(words, _spoken(value))


def _label(key: str) -> str:
    return key.replace("_", " ").capitalize()


def _spoken(value: Any) -> str:
    """A value from a file, as a person would read it out."""
    if isinstance(value, dict):
        if value.keys() >= {"from", "to"}:
            rest = {key: item for key, item in value.items() if key not in ("from", "to")}
            ends = f"Between {_spoken(value['from'])} and {_spoken(value['to'])}"
            return ", ".join(filter(None, [ends, _spoken(rest)]))
        if all(isinstance(item, dict) for item in value.values()):
            return "\n".join(_entry(key, item) for key, item in value.items())
        said = {key: item for key, item in value.items() if _is_said(key, item)}
        return ", ".join(
            key.replace("_", " ") + ("" if item is True else f" {_spoken(item)}")
            for key, item in said.items()
        )
    if isinstance(value, tuple):
        return f"[{', '.join(map(_spoken, value))}]"
    if isinstance(value, list):
        if any(isinstance(item, dict) for item in value):
            return "\n".join(f"{n}. {_spoken(item)}" for n, item in enumerate(value, 1))
        return ", ".join(map(_spoken, value))
    if isinstance(value, bool):
        return "yes" if value else "no"
    return f"{value:g}" if isinstance(value, float) else str(value)


def _is_said(key: str, value: Any) -> bool:
    return value not in (None, "") and value is not False and key not in ("script", "properties")


def _entry(key: str, fields: dict[str, Any]) -> str:
    """What has a description is best told by it."""
    count = f" ({fields['count']})" if "count" in fields else ""
    name = f"{fields.get('name') or _label(key.replace('-', ' '))}{count}"
    rest = {key: value for key, value in fields.items() if key not in ("name", "count", "image")}
    said = fields.get("description") or (_spoken(rest) if rest else "")
    return f"{name}: {said}" if said else name
