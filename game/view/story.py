"""The story of a race: a sentence, and everyone's place over time as lines that run into rows."""

from collections.abc import Sequence
from itertools import pairwise

from game.art import palette
from game.art.canvas import plain_look
from game.engine.geometry import Point, Rect
from game.play.seats import Seat
from game.play.story import Stage, Story
from game.view.hud import Hud
from game.words import tr, tr_count

# How far apart the lines of equals run, and the least room for a round's number.
TIE_GAP, NUMBER_WIDTH = 9, 30
BEND = [(step / 8, (step / 8) ** 2 * (3 - 2 * step / 8)) for step in range(1, 9)]


def story_in_a_sentence(story: Story, seats: Sequence[Seat], order: Sequence[int]) -> str:
    """`order` has the seats from first to last."""
    winner = order[0]
    name = seats[winner].name
    length = tr_count("Over in {count} round.", "Over in {count} rounds.", story.stages[-1].round)
    if len(order) < 2:
        return length
    if story.came_from_last(winner):
        how = tr("{name} came back from last place!", name=name)
    elif story.led_throughout(winner):
        how = tr("{name} was never behind.", name=name)
    elif story.lead_changes:
        changes = story.lead_changes
        how = tr_count("The lead changed once.", "The lead changed {count} times.", changes)
    else:
        return length
    return f"{how} {length}"


def draw_chart(
    hud: Hud, box: Rect, story: Story, seats: Sequence[Seat], rows: dict[int, Rect], lit: int | None
) -> None:
    """`rows` holds each seat's row, from first to last. The line of the seat `lit` stands out."""
    levels = [row.centre[1] for row in rows.values()]
    for row in rows.values():
        hud.box(row._replace(x=box.x, width=box.width), fill=palette.WHITE, rounding=10)
    left, count = box.x + 22, len(story.stages)
    xs = [left + (box.right - 20 - left) * number / count for number in range(count + 1)]
    _draw_rounds(hud, box, story.stages, xs[1:])
    level = Stage(0, [1] * len(seats))  # all start as equals
    heights = [_heights(stage, list(rows), levels) for stage in (level, *story.stages[:-1])]
    heights.append(dict(zip(rows, levels, strict=True)))
    for seat in sorted(rows, key=lambda seat: (seat == lit, -rows[seat].y)):
        racer, opacity = seats[seat].racer, 1 if lit in (None, seat) else 0.2
        points = [(x, each[seat]) for x, each in zip(xs, heights, strict=True)]
        line = [*_curved(points), (rows[seat].x, points[-1][1])]
        hud.line(line, stroke=palette.faded(palette.darker(racer.colour, 0.45), opacity), width=7)
        hud.line(line, stroke=palette.faded(racer.colour, opacity), width=4.5)
        # Its symbol, so that colour is not the only clue.
        counter = plain_look(colour=racer.colour, symbol=racer.symbol)
        for point in points[: 0 : -(count // 9 + 1)]:
            hud.picture(counter, Rect.around(point, 20, 20), opacity=opacity)


def _heights(stage: Stage, order: list[int], levels: list[float]) -> dict[int, float]:
    """Equals run side by side, in the middle of the rows that they share."""
    found = {}
    for seat in order:
        equals = [other for other in order if stage.places[other] == stage.places[seat]]
        ahead = sum(place < stage.places[seat] for place in stage.places)
        middle = (levels[ahead] + levels[ahead + len(equals) - 1]) / 2
        found[seat] = middle + (equals.index(seat) - (len(equals) - 1) / 2) * TIE_GAP
    return found


def _curved(points: list[Point]) -> list[Point]:
    return points[:1] + [
        (x + (next_x - x) * along, y + (next_y - y) * over)
        for (x, y), (next_x, next_y) in pairwise(points)
        for along, over in BEND
    ]


def _draw_rounds(hud: Hud, box: Rect, stages: Sequence[Stage], xs: list[float]) -> None:
    heading = Rect(box.x, box.y, 74, 30)
    hud.text(tr("Round"), heading, 14, palette.SOFT_INK, bold=True)
    ends = {stage.round: x for stage, x in zip(stages, xs, strict=True)}
    free_to = box.right
    for round, x in reversed(ends.items()):
        if heading.right + NUMBER_WIDTH / 2 < x < free_to:
            hud.label(str(round), (x, heading.centre[1]), 14, palette.SOFT_INK)
            hud.line([(x, heading.bottom), (x, box.bottom)], stroke=palette.EDGE, dash=(2, 5))
            free_to = x - NUMBER_WIDTH
