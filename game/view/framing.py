"""What a camera should show of a match at this moment."""

from collections.abc import Sequence
from typing import NamedTuple

from game.engine.geometry import Point
from game.view.playback import Playback

# In slow motion the camera comes this much closer.
CLOSE_UP = 1.4


class Subject(NamedTuple):
    points: Sequence[Point]
    """With none, the whole board."""
    closest: float
    """The most units of the HUD for a millimetre."""
    margin: float
    exact: bool
    """Whether it is worth moving for a better view, though the points are in sight already."""


def subject_of(playback: Playback, also: Sequence[Point] = ()) -> Subject | None:
    """None while there is nothing to turn to, as when a bot thinks."""
    view = playback.view
    closest, margin = view.closest_scale, view.camera_margin
    if playback.over:
        return Subject((), closest, margin, True)
    if view.acting is not None:
        points, reason = view.decision_points(view.acting), playback.hint_reason
        extra = [*also, *(reason.targets if reason else ())]
        return Subject([*points, *extra] if points else (), closest, margin, True)
    if not (playback.animating and view.action_points):
        return None
    closer = CLOSE_UP if view.slow_motion else 1
    return Subject(view.action_points, closest * closer, margin, view.slow_motion)
