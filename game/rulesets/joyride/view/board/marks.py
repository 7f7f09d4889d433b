"""What is always marked on the board: the next gate, and where it is dangerous to be."""

from collections.abc import Collection, Iterable

from game.api import Canvas, Piece, Point, Rect, geometry, palette, tr
from game.api.hex import HEX_WIDTH, SIDES, Hex, centre_of, corners_of, edge_ends, neighbour, within
from game.rulesets.joyride.hazards.beast import beast_platform
from game.rulesets.joyride.hazards.platforms import Platform
from game.rulesets.joyride.match import JoyrideMatch
from game.rulesets.joyride.model.board import Board
from game.rulesets.joyride.view.board.course import ends_of
from game.rulesets.joyride.view.board.effects import FIRE
from game.rulesets.joyride.view.words.phrases import goal_of

TAG_SIZE = 13
MOLTEN, CRUST = "#e8501a", "#5a2418"


class StandingMarks:
    """They are the same for many frames, and dear to work out."""

    def __init__(self) -> None:
        self.canvas = Canvas()
        self.tags: list[Rect] = []
        self._drawn_for: object = None

    def update(
        self, match: JoyrideMatch, seat: int, tokens: list[Piece], pixel: float, sight: Rect | None
    ) -> None:
        """With no `sight`, the next gate is not named."""
        places = [(token.name, token.at, token.side) for token in match.tokens()]
        goal = None if match.finished else (match.next_gate(seat), goal_of(match, seat))
        wanted = (places, len(tokens), goal, pixel, sight)
        if wanted == self._drawn_for:
            return
        canvas, self.tags, self._drawn_for = Canvas(), [], wanted
        self.canvas = canvas
        mark_lava_glow(canvas, match)
        mark_fuses(canvas, match)
        if lair := beast_platform(match):
            mark_reach(canvas, match, lair)
        if goal:
            mark_next_gate(canvas, match, seat)
        if goal and sight:
            self.tags.append(name_next_gate(canvas, match, seat, tokens, pixel, sight))


def mark_region(
    canvas: Canvas, hexes: Collection[Hex], colour: str, opacity: float = 0.3, width: float = 2
) -> None:
    ordered = sorted(hexes)
    canvas.area(map(corners_of, ordered), fill=palette.faded(colour, opacity))
    rim = [(at, side) for at in ordered for side in SIDES if neighbour(at, side) not in hexes]
    canvas.lines((edge_ends(*edge) for edge in rim), stroke=colour, width=width)


def tag_box(words: str, at: Point, pixel: float, board: Rect) -> Rect:
    """As large on the screen at any zoom, and never off the board."""
    size = TAG_SIZE * pixel
    width, height = size * (0.56 * len(words) + 1.2), size * 1.55
    room = board.inset(width / 2, height / 2)
    at = (min(max(at[0], room.x), room.right), min(max(at[1], room.y), room.bottom))
    return Rect.around(at, width, height)


def tag(canvas: Canvas, words: str, box: Rect, fill: str, pixel: float) -> None:
    size = TAG_SIZE * pixel
    canvas.box(box, fill=fill, stroke=palette.WHITE, width=1.5 * pixel, rounding=box.height / 2)
    canvas.text(
        words, box.inset(2 * pixel, 0), size, palette.ink_on(fill), bold=True, align="centre"
    )


def mark_next_gate(canvas: Canvas, match: JoyrideMatch, seat: int) -> None:
    hexes = match.next_gate(seat).hexes
    mark_region(canvas, hexes, palette.INK, 0, 4.6)
    mark_region(canvas, hexes, palette.GOLD, 0.35, 2.8)


def name_next_gate(
    canvas: Canvas,
    match: JoyrideMatch,
    seat: int,
    tokens: Iterable[Piece],
    pixel: float,
    sight: Rect,
) -> Rect:
    """By a post, where it hides the least road, and no post or token.

    For a gate that is out of sight, it stands at the edge and points there.
    """
    words, layout = tr("Next: {goal}", goal=goal_of(match, seat)), match.track.layout
    posts = ends_of(match.next_gate(seat))
    if not any(sight.contains(centre_of(at)) for at in match.next_gate(seat).hexes):
        return _point_out(canvas, words, geometry.between(*posts, 0.5), pixel, sight)
    aside, above = tag_box(words, posts[0], pixel, layout.bounds).width / 2, 12 + 11 * pixel
    around = Rect.enclosing(posts).inset(-2 * aside - 2 * HEX_WIDTH, -2 * above - HEX_WIDTH)
    sights = [(post, 9.0) for post in posts]
    sights += [(token.at, max(token.size) / 2) for token in tokens if around.contains(token.at)]
    offsets = [(x * aside, y * above) for y in (1, -1) for x in (0, 0.8, -0.8)]
    offsets += [(aside + 14, 0), (-aside - 14, 0)]
    places = ((x + across, y + up) for across, up in offsets for x, y in posts)

    def hidden(box: Rect) -> tuple[int, int]:
        under = (layout.position_at(part.centre) for part in box.columns(5))
        in_the_way = sum(box.inset(-reach).contains(at) for at, reach in sights)
        return in_the_way, sum(at in match.board.open for at in under)

    box = min((tag_box(words, at, pixel, sight) for at in places), key=hidden)
    tag(canvas, words, box, palette.GOLD, pixel)
    return box


def _point_out(canvas: Canvas, words: str, gate: Point, pixel: float, sight: Rect) -> Rect:
    box = tag_box(words, gate, pixel, sight.inset(16 * pixel))
    rim = box.inset(-7 * pixel)
    near = (min(max(gate[0], rim.x), rim.right), min(max(gate[1], rim.y), rim.bottom))
    angle = geometry.bearing(box.centre, gate)
    tip = [geometry.towards(near, angle + turn, 8 * pixel) for turn in (0, 125, -125)]
    canvas.polygon(tip, fill=palette.GOLD, stroke=palette.INK, width=1.5 * pixel)
    tag(canvas, words, box, palette.GOLD, pixel)
    return box


def mark_reach(canvas: Canvas, match: JoyrideMatch, platform: Platform, bold: bool = False) -> None:
    hexes = platform.reach & match.board.open
    mark_region(canvas, hexes, palette.BAD, 0.42 if bold else 0.2, 1.8 if bold else 0.9)


def mark_fuses(canvas: Canvas, match: JoyrideMatch) -> None:
    """Where an air strike is about to fall."""
    for token in match.state.scene.with_trait("fuse"):
        near = within(token.at, match.rules.explosion_reach)
        mark_region(canvas, {at for at in near if at in match.track.layout}, FIRE, 0.3, 1.4)


def mark_lava_glow(canvas: Canvas, match: JoyrideMatch) -> None:
    canvas.strokes += match.board.derived(_lava_glow).strokes


def _lava_glow(board: Board) -> Canvas:
    canvas = Canvas()
    for at in board.damages:
        glow, edge = palette.faded(FIRE, 0.85), palette.faded(FIRE, 0)
        canvas.circle(centre_of(at), HEX_WIDTH * 1.15, fill=glow, fade_to=edge)
    # Tiles that touch run together, and show exactly which hexes burn.
    mark_region(canvas, board.damages.keys(), CRUST, 0, 3)
    canvas.area(map(corners_of, board.damages), fill=MOLTEN, stroke=MOLTEN, width=0.4)
    return canvas
