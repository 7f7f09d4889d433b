"""Which part of a board shows in a box of the screen."""

from copy import copy

from game.engine.geometry import Point, Rect

# Zooming in ends when a millimetre takes this many units, or at three times the fitted size.
CLOSEST = 2.0
FOLLOW_MARGIN = 0.2


class Camera:
    def __init__(self, bounds: Rect, frame: Rect | None = None) -> None:
        self.bounds = bounds
        self.frame = frame
        """The part to keep in sight, if not the whole board."""
        self.box = Rect(0, 0, 1, 1)
        self.zoom = 1.0
        self.goal: Camera | None = None
        """Where it is gliding to."""
        self.usual_scale = 0.0
        """If it often moves by itself: the largest scale at which it usually comes to rest."""
        self._centre = bounds.centre
        self._beyond = (0.0, 0.0)

    @property
    def shown(self) -> Rect:
        """What fills the box before any zooming."""
        return self.frame or self.bounds

    @property
    def fitted(self) -> float:
        return min(self.box.width / self.shown.width, self.box.height / self.shown.height)

    @property
    def scale(self) -> float:
        """The HUD's units for each millimetre."""
        return self.fitted * self.zoom

    @property
    def centre(self) -> Point:
        """Held so that the board never leaves the box."""
        frame, scale = self.shown, self.scale
        slack_x = max(0, frame.width - self.box.width / scale) / 2 + self._beyond[0]
        slack_y = max(0, frame.height - self.box.height / scale) / 2 + self._beyond[1]
        (x, y), (mid_x, mid_y) = self._centre, frame.centre
        return (
            min(max(x, mid_x - slack_x), mid_x + slack_x),
            min(max(y, mid_y - slack_y), mid_y + slack_y),
        )

    def looking_at(self, centre: Point, zoom: float) -> "Camera":
        """A copy, as near to that as the board's edges allow."""
        other = copy(self)
        other._centre, other.zoom, other._beyond = centre, zoom, (0, 0)
        return other

    def look_past_edges(self, centre: Point, zoom: float) -> None:
        held = self.looking_at(centre, zoom).centre
        self._centre, self.zoom = centre, zoom
        self._beyond = (abs(centre[0] - held[0]), abs(centre[1] - held[1]))

    def to_board(self, point: Point) -> Point:
        (x, y), (mid_x, mid_y), scale = self.centre, self.box.centre, self.scale
        return (x + (point[0] - mid_x) / scale, y - (point[1] - mid_y) / scale)

    def to_screen(self, point: Point) -> Point:
        (x, y), (mid_x, mid_y), scale = self.centre, self.box.centre, self.scale
        return (mid_x + (point[0] - x) * scale, mid_y - (point[1] - y) * scale)

    def seen_in(self, box: Rect) -> Rect:
        """The part of the board under a box of the screen."""
        return Rect.enclosing([self.to_board(box[:2]), self.to_board((box.right, box.bottom))])

    def pan(self, across: float, down: float) -> None:
        x, y = self.centre
        self._centre = (x - across / self.scale, y + down / self.scale)

    def zoom_by(self, factor: float, around: Point | None = None) -> None:
        around = around if around and self.box.contains(around) else self.box.centre
        held = self.to_board(around)
        self._centre = self.centre
        self.zoom = min(max(1, self.zoom * factor), max(3, CLOSEST * self.zoom / self.scale))
        if self.zoom == 1:
            self._beyond = (0, 0)
        x, y = self.to_screen(held)
        self.pan(around[0] - x, around[1] - y)

    def follow(self, point: Point, seconds: float) -> bool:
        """Drift until the point is well inside the box. False once there is no more to do."""
        inner = self.box.inset(self.box.width * FOLLOW_MARGIN, self.box.height * FOLLOW_MARGIN)
        (x, y), before = self.to_screen(point), self.to_screen(self.bounds.centre)
        share = min(1, seconds * 8)
        across = min(max(x, inner.x), inner.right) - x
        down = min(max(y, inner.y), inner.bottom) - y
        self.pan(across * share, down * share)
        after = self.to_screen(self.bounds.centre)
        return abs(after[0] - before[0]) + abs(after[1] - before[1]) > 0.3
