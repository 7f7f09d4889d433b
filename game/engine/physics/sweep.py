"""Looks ahead along a straight move. pymunk does not, so it lets fast bodies through walls.

Each answer is a share of the move (dx, dy); more than 1 means that nothing is met.
"""

from math import inf, sqrt

from game.engine.outline import Edge, Outline, crossing

# Millimetres. A move that closes in by less than this is sliding along, not hitting.
GRAZE = 1e-5


def first_touch(mover: Outline, other: Outline, dx: float, dy: float) -> float:
    """When the mover, closing in, first touches the other."""
    x, y = mover.x - other.x, mover.y - other.y
    reach, move = mover.reach + other.reach, dx * dx + dy * dy
    aside = x * dy - y * dx
    if aside * aside >= reach * reach * move:
        return inf
    radius, first = mover.radius + other.radius, inf
    if not mover.edges:
        if not other.edges:
            return _to_corner(x, y, dx, dy, radius)
        if len(other.edges) == 1:
            # Most moves end well short of a banner's line, or lead away from it.
            _, _, ux, uy, _ = other.edges[0]
            before = y * ux - x * uy
            after = before + dy * ux - dx * uy
            if min(before, after) > radius or max(before, after) < -radius:
                return inf
    for cx, cy in mover.corners:
        for ox, oy in other.corners:
            first = min(first, _to_corner(x + cx - ox, y + cy - oy, dx, dy, radius))
        for edge in other.edges:
            first = min(first, _to_edge(x + cx, y + cy, dx, dy, radius, edge))
    for edge in mover.edges:
        for ox, oy in other.corners:
            first = min(first, _to_edge(ox - x, oy - y, -dx, -dy, radius, edge))
    return first


def next_border(start: tuple[float, float], area: Outline, dx: float, dy: float) -> float:
    """When a moving point next enters or leaves the area."""
    if area.edges:
        end = (start[0] + dx, start[1] + dy)
        shares = (crossing(start, end, *side) for side in area.sides())
        return min((share for share in shares if share is not None), default=inf)
    x, y = start[0] - area.x, start[1] - area.y
    move, closing = dx * dx + dy * dy, -(x * dx + y * dy)
    root = closing * closing - move * (x * x + y * y - area.radius**2)
    if root <= 0:
        return inf
    shares = ((closing + sign * sqrt(root)) / move for sign in (-1, 1))
    return next((share for share in shares if share >= 0), inf)


def _to_corner(x: float, y: float, dx: float, dy: float, radius: float) -> float:
    closing = -(x * dx + y * dy)
    if closing <= GRAZE * radius:
        return inf
    move = dx * dx + dy * dy
    root = closing * closing - move * (x * x + y * y - radius * radius)
    return max(0, (closing - sqrt(root)) / move) if root > 0 else inf


def _to_edge(x: float, y: float, dx: float, dy: float, radius: float, edge: Edge) -> float:
    ex, ey, ux, uy, length = edge
    height, closing = (y - ey) * ux - (x - ex) * uy, dx * uy - dy * ux
    if height < 0:
        height, closing = -height, -closing
    if closing <= GRAZE:
        return inf
    share = max(0, (height - radius) / closing)
    along = (x + share * dx - ex) * ux + (y + share * dy - ey) * uy
    return share if 0 <= along <= length else inf
