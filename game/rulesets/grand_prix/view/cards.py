"""How a playing card looks."""

from game.api import Hud, Look, Racer, Rect, palette


def draw_card(hud: Hud, box: Rect, racer: Racer, number: int | None) -> None:
    """Face up, or with None, face down."""
    colour, unit = racer.colour, box.height / 100
    edge = palette.darker(colour, 0.4)
    face = colour if number is None else palette.WHITE
    if box.height < 40:
        hud.box(box, fill=face, stroke=edge, rounding=3)
        if number is not None:
            hud.label(str(number), box.centre, 13)
        return
    hud.box(box, fill=face, stroke=edge, width=2, rounding=9 * unit, shadow=2)
    if box.width < 40 * unit:
        return
    inner = box.inset(5 * unit)
    if number is None:
        hud.box(inner, stroke=palette.lighter(colour, 0.6), width=2, rounding=6 * unit)
        symbol = Look(image=f"symbols/{racer.symbol}", colour=palette.lighter(colour, 0.75))
        hud.picture(symbol, Rect.around(box.centre, box.width / 2, box.width / 2))
        return
    top, road = inner.split_y(-30 * unit)
    hud.box(inner, fill=palette.lighter(colour, 0.8), fade_to=palette.WHITE, rounding=6 * unit)
    hud.label(str(number), (top.centre[0], top.centre[1] - 4 * unit), 48 * unit, edge)
    # Pips, for players who count but do not read yet.
    pips = Rect(inner.x + 2, top.bottom - 8 * unit, inner.width - 4, 7 * unit)
    for pip in pips.columns(number, 0, 10 * unit):
        hud.circle(pip.centre, min(3.4 * unit, pip.width * 0.4), fill=edge)
    hud.picture(racer.car_look(), road.inset(4 * unit, 1))
