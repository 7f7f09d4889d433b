"""When a disc meets a shape that moves or turns, while both brake or speed up evenly.

Seen from the shape, the disc's middle follows a curve. Each leap along that is as long as the gap,
the speed towards the shape and a bound on the curve's bending allow, so it never skips a touch.
"""

from math import cos, hypot, inf, sin, sqrt

from game.engine.outline import Outline
from game.engine.physics.moving.rigs import Rig
from game.engine.physics.moving.stage import Shape

MOST_LEAPS = 24
# Millimetres. The answer may fall this far short.
CLOSE_ENOUGH = 0.01


def approach(
    disc: Outline, mover: Rig | None, shape: Shape, frame: Rig, step: float, depth: float
) -> tuple[float, int]:
    """The share of the step after which the disc is `depth` inside the shape, and the leaps made.

    `disc` is where it is now, on `mover` or on the table; `shape` is on `frame`.
    """
    # Over the step, from 0 to 1, each of these goes as: now + v * share + a * share ** 2.
    x, y, turn = disc.x - frame.x, disc.y - frame.y, frame.turn
    vx, vy, spin = -frame.vx * step, -frame.vy * step, frame.spin * step
    ax, ay, a_spin = -frame.dx - vx, -frame.dy - vy, frame.dturn - spin
    if mover:
        vx, vy = vx + mover.vx * step, vy + mover.vy * step
        ax, ay = ax + mover.dx - mover.vx * step, ay + mover.dy - mover.vy * step
    outline = shape.outline
    ox, oy = frame.group.origin[0] - outline.x, frame.group.origin[1] - outline.y
    fastest = max(hypot(vx, vy), hypot(vx + 2 * ax, vy + 2 * ay))
    whirl, far = max(abs(spin), abs(spin + 2 * a_spin)), hypot(x, y) + fastest
    bending = 2 * (hypot(ax, ay) + abs(a_spin) * far + whirl * fastest) + whirl * whirl * far
    share, wanted = 0.0, None
    for leap in range(1, MOST_LEAPS + 1):
        rx, ry = x + (vx + ax * share) * share, y + (vy + ay * share) * share
        angle, rate = turn + (spin + a_spin * share) * share, spin + 2 * a_spin * share
        c, s = cos(angle), sin(angle)
        distance, nx, ny = _away(outline, rx * c + ry * s + ox, ry * c - rx * s + oy)
        gap = distance - outline.radius - disc.radius
        if wanted is None:
            wanted = min(-depth, gap - depth / 3 - CLOSE_ENOUGH)
        if (room := gap - wanted) < CLOSE_ENOUGH and share:
            return share, leap
        wx, wy = vx + 2 * ax * share + rate * ry, vy + 2 * ay * share - rate * rx
        if shape.convex:
            closing = -(wx * c + wy * s) * nx - (wy * c - wx * s) * ny
        else:
            closing = hypot(wx, wy)
        pace = closing + sqrt(closing * closing + 2 * bending * room)
        if pace <= 0 or (share := share + 2 * room / pace) > 1:
            return inf, leap
    return share, MOST_LEAPS


def _away(outline: Outline, x: float, y: float) -> tuple[float, float, float]:
    """How far a point is from the nearest edge or middle, and in which direction."""
    least, nx, ny = inf if outline.edges else x * x + y * y, x, y
    for ex, ey, ux, uy, length in outline.edges:
        dx, dy = x - ex, y - ey
        if (along := dx * ux + dy * uy) > 0:
            if along > length:
                along = length
            dx, dy = dx - along * ux, dy - along * uy
        if (square := dx * dx + dy * dy) < least:
            least, nx, ny = square, dx, dy
    distance = sqrt(least) or 1e-9
    return distance, nx / distance, ny / distance
