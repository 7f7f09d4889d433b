"""Steers the camera: it frames each decision and follows the action, until a player takes over."""

import math
from copy import copy
from typing import Literal

from game.engine.geometry import Point, Rect
from game.ui.camera import Camera
from game.view.framing import Subject

Mode = Literal["follow", "whole", "by hand"]
# Of the spring that draws the camera to its goal, in radians a second.
STIFFNESS = 9.0
# It has arrived within this many units of the HUD.
NEAR = 0.8
# A view is left as it is unless a closer one would be this much larger: for a decision, and in
# passing. A camera that is never still is tiring.
WORTH_CLOSING_IN, WORTH_CLOSING_IN_PASSING = 1.15, 1.6
# Less zoom than this crops the board and gains nothing.
LEAST_ZOOM = 1.1
# Between the points and the panels, in the HUD's units.
CLEARANCE, MOST_CLEARANCE = 34, 70


class Director:
    def __init__(self, camera: Camera) -> None:
        self.camera = camera
        self.window = camera.box
        """The pointer gets this far, so a view's margin may lie under the panels."""
        self.mode: Mode = "follow"
        self.hands_off = False
        """A player has just moved the camera, so nothing else may."""
        self._speeds = [0.0, 0.0, 0.0]

    @property
    def goal(self) -> Camera:
        return self.camera.goal or self.camera

    def take_over(self) -> None:
        """A player pans or zooms. The zoom stays theirs until they hand it back."""
        self.mode, self.hands_off = "by hand", True
        self.stop()

    def switch_to(self, mode: Mode) -> None:
        self.mode, self.hands_off = mode, False

    def stop(self) -> None:
        self.camera.goal, self._speeds = None, [0.0, 0.0, 0.0]

    def aim(self, subject: Subject | None, follow: Point | None, *, asked_for: bool) -> None:
        """`follow` is kept in sight, even at a zoom that a player chose. It is `asked_for` if the
        player's own keys put it there."""
        if self.hands_off and not asked_for:
            return
        if self.mode == "whole" or (self.mode == "follow" and subject and not subject.points):
            self._head_for(self.camera.looking_at(self.camera.shown.centre, 1))
            return
        if self.mode == "follow" and subject:
            self._frame(subject)
        if follow and not self.goal.box.inset(CLEARANCE).contains(self.goal.to_screen(follow)):
            self._head_for(self._taking_in(follow))

    def _frame(self, subject: Subject) -> None:
        camera, goal, around = self.camera, self.goal, Rect.enclosing(subject.points)
        room = self._room(subject.margin)
        fits = min(room.width / max(around.width, 1), room.height / max(around.height, 1))
        zoom = min(fits, subject.closest) / camera.fitted
        zoom = zoom if zoom > LEAST_ZOOM else 1
        near = room.inset(-CLEARANCE / 2)
        corners = (around[:2], (around.right, around.bottom))
        in_sight = all(near.contains(goal.to_screen(corner)) for corner in corners)
        worth = WORTH_CLOSING_IN if subject.exact else WORTH_CLOSING_IN_PASSING
        if not (in_sight and 1 / worth < zoom / goal.zoom < worth):
            self._head_for(self._showing(around, zoom, room, subject.margin))

    def _room(self, margin: float) -> Rect:
        """The part of the screen in which points are well in sight."""
        box, window = self.camera.box.inset(min(margin, MOST_CLEARANCE)), self.window.inset(margin)
        low = (max(box.x, window.x), max(box.y, window.y))
        return Rect.enclosing([low, (min(box.right, window.right), min(box.bottom, window.bottom))])

    def _showing(self, around: Rect, zoom: float, room: Rect, margin: float) -> Camera:
        """It looks past the board's edge only to give the view its margin within the window."""
        scale, (x, y), middle = self.camera.fitted * zoom, around.centre, self.camera.box.centre
        centre = (
            x - (room.centre[0] - middle[0]) / scale,
            y + (room.centre[1] - middle[1]) / scale,
        )
        shot = self.camera.looking_at(centre, zoom)
        left, top = shot.to_screen((around.x, around.bottom))
        right, bottom = shot.to_screen((around.right, around.y))
        window = self.window.inset(margin)
        across = max(0, window.x - left) - max(0, right - window.right)
        down = max(0, window.y - top) - max(0, bottom - window.bottom)
        if zoom > 1:
            x, y = shot.centre
            shot.look_past_edges((x - across / scale, y + down / scale), zoom)
        return shot

    def _taking_in(self, point: Point) -> Camera:
        shot = copy(self.goal)
        shot.follow(point, 1)
        return shot

    def _head_for(self, shot: Camera) -> None:
        if self._gap(self.goal, shot) > NEAR:
            shot.goal, self.camera.goal = None, shot

    def _gap(self, one: Camera, other: Camera) -> float:
        """About how far apart they show the same point."""
        zooming = abs(math.log(one.zoom / other.zoom)) * one.box.width / 2
        return math.dist(one.centre, other.centre) * one.scale + zooming

    def glide(self, seconds: float) -> bool:
        """On a spring that never overshoots, so that a new goal bends its way. True if it moved."""
        camera, goal = self.camera, self.camera.goal
        if goal is None:
            return False
        goal.box = camera.box
        now, wanted = ((*each.centre, 1 / each.zoom) for each in (camera, goal))
        fading, values = math.exp(-STIFFNESS * seconds), []
        for axis, (value, end) in enumerate(zip(now, wanted, strict=True)):
            pull = (self._speeds[axis] + STIFFNESS * (value - end)) * seconds
            self._speeds[axis] = (self._speeds[axis] - STIFFNESS * pull) * fading
            values.append(end + (value - end + pull) * fading)
        camera.look_past_edges((values[0], values[1]), max(1, 1 / values[2]))
        if self._gap(camera, goal) <= NEAR:
            self.arrive()
        return True

    def arrive(self) -> bool:
        """At once. True if it moved."""
        if (goal := self.camera.goal) is not None:
            self.camera.look_past_edges(goal.centre, goal.zoom)
            self.stop()
        return goal is not None
