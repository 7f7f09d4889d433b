"""Pictures for the prompts of a player who cannot read yet."""

from functools import partial

from game.api import Hud, Look, Pictogram, Rect, geometry, palette
from game.rulesets.crash_cup.view import marks
from game.rulesets.crash_cup.view.aiming.aim_marks import HAND
from game.rulesets.crash_cup.view.dashboard.dice import draw_die

THEN = "icons/then"


def hand(colour: str) -> Pictogram:
    return Look(image=HAND, colour=colour)


def dice(hud: Hud, box: Rect) -> None:
    faces = Look(colour="red", symbol="star"), Look(colour="blue", symbol="square")
    for face, place, angle in zip(faces, (0.3, 0.7), (12, -14), strict=True):
        at = geometry.between(box[:2], (box.right, box.bottom), place)
        draw_die(hud, face, at, box.width * 0.52, angle)


def either(hud: Hud, box: Rect) -> None:
    hud.label("?", box.centre, box.height * 0.7, palette.SOFT_INK)


def pull(car: Look) -> Pictogram:
    """A hand draws the car's string back."""
    return partial(_draw_pull, car)


def gate(one: Look | None = None, other: Look | None = None) -> Pictogram:
    """An arrow between two posts, or two cars."""
    return partial(_draw_gate, (one, other))


def start_area(hud: Hud, box: Rect) -> None:
    hud.box(box.inset(3), fill=palette.faded(palette.GOOD, 0.4), stroke=palette.GOOD, width=3)


def _draw_pull(car: Look, hud: Hud, box: Rect) -> None:
    side, (x, y) = box.width, (box.x, box.y + box.height * 0.36)
    string = [
        (x + side * 0.7, y - side * 0.33),
        (x + side * 0.16, y),
        (x + side * 0.7, y + side * 0.33),
    ]
    hud.line(string, stroke=palette.ACCENT, width=side / 16)
    hud.picture(car, Rect.around((x + side * 0.7, y), side * 0.58, side * 0.58))
    hud.picture(
        Look(image=HAND, colour=car.colour), Rect(x - side * 0.1, y, side * 0.64, side * 0.64)
    )


def _draw_gate(posts: tuple[Look | None, Look | None], hud: Hud, box: Rect) -> None:
    side, (x, y) = box.width, box.centre
    for post, way in zip(posts, (-1, 1), strict=True):
        place = Rect.around((x, y + way * side * 0.33), side * 0.42, side * 0.42)
        face = Look(colour=post.colour, symbol=post.symbol) if post else Look(colour=palette.GOOD)
        hud.picture(face, place)
    marks.arrow(hud, [(box.x + 2, y), (box.right - 2, y)], palette.GOOD, side / 50)
