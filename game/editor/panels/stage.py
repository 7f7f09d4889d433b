"""The board in the editor: its camera, and the pointer or the keyboard's cursor on it."""

from game.art.canvas import Canvas
from game.editor.board.surfaces import Surface
from game.editor.board.things import Thing, Things
from game.editor.drawing import marks, x_ray
from game.editor.drawing.backdrop import Backdrop
from game.editor.panels import picture
from game.editor.panels.add_on import AddOn
from game.editor.tools import tools_for
from game.editor.tools.picking import Select
from game.editor.tools.road import Bend
from game.editor.tools.tool import Tool
from game.editor.workbench import Workbench
from game.engine.geometry import Point, Rect
from game.ui.app import ARROWS
from game.ui.camera import Camera
from game.ui.page import Board

PAN_STEP, ZOOM_STEP = 40, 1.25


class Stage:
    def __init__(self, bench: Workbench) -> None:
        self.bench = bench
        self.camera = Camera(Rect(0, 0, 1, 1))
        self.tool: Tool = Select(bench)
        self.tools: dict[str, dict[str, list[Tool]]] = {}
        """By shelf and heading."""
        self.add_ons: list[AddOn] = []
        self.x_ray = False
        self.pointer: Point | None = None
        """On the board, whether the mouse or the keys put it there."""
        self.by_keys = self.holding = False
        self._things: Things | None = None
        self._backdrop = Backdrop()
        self._mouse: Point | None = None
        self._pan_from: Point | None = None

    def lay_out(self, box: Rect, mouse: Point | None) -> None:
        """Catch up with the document, the window's size and the mouse."""
        self.catch_up()
        self.camera.box = box
        self.bench.pixel = 1 / self.camera.scale
        if mouse != self._mouse:
            self._mouse, self.by_keys = mouse, self.by_keys and mouse is None
        if not self.by_keys:
            on_board = mouse and (self.holding or box.contains(mouse))
            self.pointer = self.camera.to_board(mouse) if mouse and on_board else None

    def catch_up(self) -> None:
        """With the document."""
        things = self.bench.shown
        if things and things is not self._things:
            self._take_in(things)

    def _take_in(self, things: Things) -> None:
        was_offered = self.tool.id in self.offered()
        old, self._things, self.tools = self._things, things, tools_for(self.bench)
        if (bounds := picture.bounds_of(things)) != self.camera.bounds:
            before, self.camera = self.camera, Camera(bounds)
            self.camera.box, self.camera.zoom = before.box, before.zoom
            (x, y), (mid_x, mid_y) = self.camera.to_screen(before.centre), before.box.centre
            self.camera.pan(mid_x - x, mid_y - y)
        self.let_go()
        offered = self.offered()
        reloaded = old is None or old.draft.loader is not things.draft.loader
        if (reloaded and self.tool.id in offered) or (was_offered and self.tool.id not in offered):
            self.tool = offered.get(self.tool.id, offered["select"])

    def offered(self) -> dict[str, Tool]:
        """By id. An add-on's tools are its own affair."""
        sections = (tools for shelf in self.tools.values() for tools in shelf.values())
        return {tool.id: tool for tools in sections for tool in tools}

    def travel(self, *, back: bool) -> None:
        """Undo, or redo."""
        self.let_go()
        self.bench.selected = self.bench.notice = None
        if back:
            self.bench.document.undo()
        else:
            self.bench.document.redo()

    def choose(self, tool: Tool) -> None:
        self.let_go()
        self.tool, self.bench.selected, self.bench.notice = tool, None, None

    def let_go(self) -> bool:
        """Drop what is half done. True if there was anything."""
        self.holding = False
        return self.tool.cancel()

    def press(self, point: Point, shift: bool = False) -> None:
        self.bench.shift = shift
        if self.holding:
            self.let_go()
        self._pan_from, self.by_keys = None, False
        if self.camera.box.contains(point):
            self._take_hold(self.camera.to_board(point))
            self._pan_from = None if self.holding else point

    def _take_hold(self, point: Point) -> None:
        self.bench.notice = None
        self.holding = self.bench.editable and self.tool.press(point)

    def drag(self, point: Point) -> None:
        if self.holding:
            self.tool.drag(self.camera.to_board(point))
        elif self._pan_from:
            self.camera.pan(point[0] - self._pan_from[0], point[1] - self._pan_from[1])
            self._pan_from = point

    def release(self, point: Point) -> None:
        self._pan_from = None
        self._finish(self.camera.to_board(point))

    def _finish(self, point: Point) -> None:
        if self.holding:
            self.holding = False
            self.tool.drag(point)
            self.tool.release(point)
            if self.tool.is_spent:
                self.tool = Select(self.bench)

    def right_click(self, point: Point) -> None:
        idle = not self.let_go() and self.bench.editable and self.camera.box.contains(point)
        if idle and (thing := self.tool.thing_at(self.camera.to_board(point))):
            self.bench.delete(thing)

    def on_key(self, key: str, shift: bool) -> bool:
        if key.removeprefix("ctrl+") in ARROWS and key not in ARROWS:
            self.camera.pan(*(-PAN_STEP * step for step in ARROWS[key.removeprefix("ctrl+")]))
        elif not self.bench.editable:
            return False
        elif key in ARROWS:
            self._step(*ARROWS[key], far=shift)
        elif key in ("enter", "space") and self.pointer is None:
            self._step(0, 0, far=False)
        elif key in ("enter", "space") and self.pointer:
            was_holding = self.holding
            if not was_holding:
                self.bench.shift = shift
                self._take_hold(self.pointer)
            if was_holding or key == "enter":
                self._finish(self.pointer)
        else:
            return False
        return True

    def _step(self, across: int, down: int, *, far: bool) -> None:
        things, bounds = self.bench.things, self.camera.bounds
        surface = Surface(things.layout) if self.tool.free else things.surface
        x, y = surface.stepped(self.pointer or self.camera.centre, across, -down, far)
        self.show((min(max(x, bounds.x), bounds.right), min(max(y, bounds.y), bounds.bottom)))
        if self.holding and self.pointer:
            self.tool.drag(self.pointer)

    def show(self, point: Point) -> None:
        """Put the keyboard's cursor here, and bring it into sight."""
        self.pointer, self.by_keys = point, True
        self.camera.follow(point, 1)

    def select(self, thing: Thing) -> None:
        """With the tool that moves it."""
        is_bend = thing.surface is self.bench.things.route
        self.choose(Bend(self.bench) if is_bend else Select(self.bench))
        self.bench.selected = thing.path

    def select_next(self, step: int) -> None:
        if things := self.bench.things.all:
            chosen = self.bench.selection
            thing = things[(things.index(chosen) + step) % len(things) if chosen else min(0, step)]
            self.select(thing)
            self.show(
                thing.middle if thing.field.is_edge or thing.field.is_scenery else thing.points[0]
            )

    def board(self, active: bool) -> Board | None:
        bench, things = self.bench, self.bench.shown
        if things is None:
            return None
        backdrop, over = self._backdrop.of(things, self.x_ray), Canvas()
        point = self.pointer if active and bench.editable else None
        ghosts = self.tool.ghosts(point) if point else []
        for add_on in self.add_ons:
            add_on.overlay(over)
        for thing in things.all if self.x_ray else ():
            x_ray.draw_shapes(over, things.layout, thing.family, bench.pixel)
        picture.draw_course(over, bench, self._backdrop.course_is_painted)
        if isinstance(self.tool, Bend):
            picture.draw_route(over, bench, ghosts)
        picture.draw_work(over, bench, self.tool, point, ghosts)
        picture.draw_problems(over, bench)
        if point and self.by_keys:
            marks.cursor(over, point, self.holding, bench.pixel)
        under = Canvas()
        if point:
            self.tool.mark_ground(under, point)
        return Board(self.camera, backdrop, under, picture.pieces_with(things, ghosts), over)
