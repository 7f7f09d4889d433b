"""The report's charts, as SVG."""

import math
from collections import Counter

from game.authoring.playtest.figures import Length, Share
from game.authoring.playtest.markup import Markup, tag

WIDTH = 480
MOST_BARS = 24


def wins_chart(names: list[str], shares: list[Share], fair: float) -> Markup:
    """A bar for each share, a whisker for its interval, and a dashed line for an even share."""
    left, span, step = 140, 205, 36
    scale = span / max(fair, *(share.high for share in shares))
    marks = []
    for row, (name, share) in enumerate(zip(names, shares, strict=True)):
        y, low, high = 36 + row * step, left + share.low * scale, left + share.high * scale
        whisker = f"M{low:.1f} {y - 6}v12m0 -6H{high:.1f}m0 -6v12"
        figure = f"{share.share:.0%} ({share.low:.0%}–{share.high:.0%})"
        short = name if len(name) <= 15 else f"{name[:14]}…"
        marks += [
            tag("text", short, x=left - 8, y=y + 5, text_anchor="end"),
            tag("rect", x=left, y=y - 12, width=share.share * scale, height=24, rx=4),
            tag("path", d=whisker),
            tag("text", figure, x=WIDTH, y=y + 5, text_anchor="end"),
        ]
    height, even = 22 + len(shares) * step, left + fair * scale
    marks += [
        tag("path", d=f"M{even:.1f} 18V{height}", class_="even"),
        tag("text", f"even: {fair:.0%}", x=even, y=12, text_anchor="middle", class_="soft"),
    ]
    return _chart("Share of wins", height, marks)


def length_chart(length: Length) -> Markup:
    group = math.ceil((length.longest - length.shortest + 1) / MOST_BARS)
    bars: Counter[int] = Counter()
    for rounds, games in length.games_by_rounds.items():
        bars[(rounds - length.shortest) // group] += games
    count, floor = max(bars) + 1, 140
    step = min(60, WIDTH / count)
    marks = [tag("path", d=f"M0 {floor}H{WIDTH}", class_="axis")]
    for bar in range(count):
        x, first = (WIDTH - count * step) / 2 + bar * step, length.shortest + bar * group
        height = bars[bar] / max(bars.values()) * (floor - 20)
        rounds_told = first if group == 1 else f"{first}–{first + group - 1}"
        tip = tag("title", f"Round {rounds_told}: {bars[bar]}")
        marks.append(
            tag("rect", tip, x=x + 1, y=floor - height, width=step - 2, height=height, rx=3)
        )
        middle = {"x": x + step / 2, "text_anchor": "middle"}
        if bars[bar] and step > 8 * len(str(max(bars.values()))):
            marks.append(tag("text", bars[bar], y=floor - height - 5, class_="soft", **middle))
        if count <= 14 or bar % 2:
            marks.append(tag("text", first, y=floor + 18, **middle))
    return _chart("Games by their last round", floor + 24, marks)


def _chart(label: str, height: float, marks: list[Markup]) -> Markup:
    box = f"0 0 {WIDTH} {height}"
    return tag("svg", *marks, viewBox=box, class_="chart", role="img", aria_label=label)
