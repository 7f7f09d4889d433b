"""Draws a board: its backdrop, marks, pieces as batched sprites, and marks above them."""

import math
from itertools import count
from typing import NamedTuple

import arcade
from arcade.gl import Texture2D

from game.art import palette
from game.art.canvas import Canvas
from game.art.pieces import Piece, bottom_up
from game.art.raster import Painter, Sheet
from game.engine.geometry import Rect
from game.formats.kinds.looks import Look
from game.ui.camera import Camera
from game.ui.layer import Layer, Quad, covers, place_in
from game.ui.page import Board

# While the camera moves the backdrop is stretched. It is painted anew after this long at rest.
SHARPEN_AFTER = 0.2
LARGEST_BACKDROP, LARGEST_PIECE = 4096, 768
# A camera that moves by itself gets the whole board painted once, this large at most. That serves
# for as long as it is shown between these shares of its own size.
LARGEST_OVERVIEW, OVERVIEW_SERVES = 3072, (0.45, 1.05)
MOST_TEXTURES = 200
_texture_numbers = count()


class _Painted(NamedTuple):
    canvas: Canvas
    part: Rect
    sheet: Sheet
    texture: Texture2D


class BoardDisplay:
    def __init__(self, window: arcade.Window, quad: Quad) -> None:
        self._window, self._quad = window, quad
        self._under, self._over = Layer(quad), Layer(quad)
        self._sprites: arcade.SpriteList[arcade.Sprite] = arcade.SpriteList(lazy=True)
        self._textures: dict[tuple[Look, int, int, bool], arcade.Texture] = {}
        self._painter: Painter | None = None
        self._backdrop: _Painted | None = None
        self._overview: _Painted | None = None
        self._overview_for: object = None
        self._painted_for: object = None
        self._seen: object = None
        self._rested = 0.0

    def wants_sharpening(self, seconds: float) -> bool:
        self._rested += seconds
        return self._seen != self._painted_for and self._rested > SHARPEN_AFTER

    def draw(self, board: Board | None, area: Rect, painter: Painter) -> None:
        if board is None or painter is not self._painter:
            self._backdrop = self._overview = self._seen = self._painted_for = None
            self._textures.clear()
            self._painter = painter
        if board is None:
            return
        window, camera = self._window, board.camera
        pixels, source = window.get_framebuffer_size(), camera.seen_in(area)
        unit, box = window.get_size()[0] / area.width, camera.box.inset(-6)
        density = camera.scale * pixels[0] / area.width
        clip = (box.x, area.height - box.bottom, box.width, box.height)
        window.ctx.scissor = tuple(max(0, round(side * unit)) for side in clip)
        backdrop = self._backdrop_for(board, source, density, painter)
        place = place_in(source, backdrop.part)
        if backdrop is self._overview:
            exact = abs(backdrop.part.width * density - backdrop.sheet.width) < 1
            self._quad.cover(backdrop.texture, place, exact=exact)
        else:
            self._quad.draw(backdrop.texture, place)
        goal = camera.goal.seen_in(area) if camera.goal else None
        self._under.draw(board.under, source, pixels, painter, goal)
        # Pieces that are painted for where the camera is going need no new textures on the way.
        sharpness = density * (camera.goal or camera).scale / camera.scale
        self._draw_pieces(board, area, unit, sharpness, painter)
        self._over.draw(board.over, source, pixels, painter, goal)
        window.ctx.scissor = None

    def _backdrop_for(
        self, board: Board, source: Rect, density: float, painter: Painter
    ) -> _Painted:
        camera = board.camera
        if (source, density) != self._seen:
            self._seen, self._rested = (source, density), 0
        if self._backdrop and self._backdrop.canvas is not board.backdrop:
            self._backdrop = _added_to(self._backdrop, board.backdrop)
        if overview := self._overview_of(board, density / camera.scale, painter):
            share = density * overview.part.width / overview.sheet.width
            if OVERVIEW_SERVES[0] <= share <= OVERVIEW_SERVES[1]:
                self._painted_for = self._seen
                return overview
            close = self._backdrop and covers(self._backdrop.part, _on_board(camera, 0))
            if camera.goal or not (close or self._rested > SHARPEN_AFTER):
                self._painted_for = None
                return overview
        if self._backdrop is None or self.wants_sharpening(0):
            part = _on_board(camera, 0.6)  # enough around what shows to pan into
            density = min(density, LARGEST_BACKDROP / max(part.width, part.height))
            sheet = Sheet(painter, round(part.width * density), round(part.height * density))
            sheet.replay(board.backdrop, part)
            self._backdrop = _Painted(board.backdrop, part, sheet, self._quad.texture(sheet))
            self._painted_for = self._seen
        return self._backdrop

    def _overview_of(self, board: Board, pixels_a_unit: float, painter: Painter) -> _Painted | None:
        camera, bounds = board.camera, board.camera.bounds
        if not camera.usual_scale:
            return None
        density = max(camera.usual_scale, camera.fitted) * pixels_a_unit
        density = min(density, LARGEST_OVERVIEW / max(bounds.width, bounds.height))
        # In steps, so that it is not painted at each frame while the window is resized.
        wanted = (board.backdrop, round(6 * math.log2(density)))
        if self._overview is None or wanted != self._overview_for:
            on_felt = Canvas()
            on_felt.box(bounds.inset(-10), fill=palette.FELT)
            on_felt.strokes += board.backdrop.strokes
            sheet = Sheet(painter, round(bounds.width * density), round(bounds.height * density))
            sheet.paint(on_felt.strokes, bounds, y_up=True)
            self._overview = _Painted(board.backdrop, bounds, sheet, self._quad.texture(sheet))
            self._overview_for = wanted
        return self._overview

    def _draw_pieces(
        self, board: Board, area: Rect, unit: float, density: float, painter: Painter
    ) -> None:
        pieces, scale = bottom_up(board.pieces), board.camera.scale * unit
        while len(self._sprites) > len(pieces):
            self._sprites.pop()
        for index, (_, piece) in enumerate(pieces):
            texture = self._texture(piece, density, painter)
            if index == len(self._sprites):
                self._sprites.append(arcade.Sprite(texture))
            sprite, (x, y) = self._sprites[index], board.camera.to_screen(piece.at)
            sprite.texture = texture
            sprite.position = (x * unit, (area.height - y) * unit)
            sprite.size = (piece.size[0] * piece.scale * scale, piece.size[1] * piece.scale * scale)
            sprite.angle = -piece.angle
            sprite.alpha = round(255 * min(1, max(0, piece.opacity)))
        self._sprites.draw()

    def _texture(self, piece: Piece, density: float, painter: Painter) -> arcade.Texture:
        # A little larger than shown, in steps, so that zooming reuses textures.
        density = 2 ** (math.ceil(4 * math.log2(density * 1.15)) / 4)
        density = min(density, LARGEST_PIECE / max(*piece.size, 1))
        width, height = (math.ceil(side * density) for side in piece.size)
        key = (piece.look, width, height, piece.stretch)
        if key not in self._textures:
            if len(self._textures) > MOST_TEXTURES:
                self._textures.clear()
            canvas, box = Canvas(), Rect(0, 0, max(1, key[1]), max(1, key[2]))
            canvas.picture(piece.look, box, stretch=piece.stretch)
            sheet = Sheet(painter, width, height)
            sheet.paint(canvas.strokes, box, y_up=True)
            self._textures[key] = arcade.Texture(
                sheet.image(),
                hit_box_algorithm=arcade.hitbox.algo_bounding_box,
                hash=f"piece-{next(_texture_numbers)}",
            )
        return self._textures[key]


def _added_to(old: _Painted, canvas: Canvas) -> _Painted | None:
    """If the canvas only has strokes on top of the old one's, just those are painted."""
    kept = len(old.canvas.strokes)
    if not kept or canvas.strokes[:kept] != old.canvas.strokes:
        return None
    old.sheet.add(canvas.strokes[kept:], old.part, y_up=canvas.y_up)
    old.texture.write(bytes(old.sheet.pixels()))
    return old._replace(canvas=canvas)


def _on_board(camera: Camera, more: float) -> Rect:
    """What shows of the board, and this share more on each side."""
    seen, bounds = camera.seen_in(camera.box), camera.bounds
    near = seen.inset(-seen.width * more, -seen.height * more)
    low = (max(near.x, bounds.x), max(near.y, bounds.y))
    return Rect.enclosing([low, (min(near.right, bounds.right), min(near.bottom, bounds.bottom))])
