"""Draws a board: its backdrop, marks, pieces as batched sprites, and marks above them."""

import math
from itertools import count
from typing import NamedTuple

import arcade
from arcade.gl import Texture2D

from game.art.canvas import Canvas
from game.art.pieces import Piece, bottom_up
from game.art.raster import Painter, Sheet
from game.engine.geometry import Rect
from game.formats.looks import Look
from game.ui.camera import Camera
from game.ui.layer import Layer, Quad
from game.ui.page import Board

# While the camera moves the backdrop is stretched. It is painted anew after this long at rest.
SHARPEN_AFTER = 0.2
LARGEST_BACKDROP, LARGEST_PIECE = 4096, 768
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
        self._painted_for: object = None
        self._seen: object = None
        self._rested = 0.0

    def wants_sharpening(self, seconds: float) -> bool:
        self._rested += seconds
        return self._seen != self._painted_for and self._rested > SHARPEN_AFTER

    def draw(self, board: Board | None, area: Rect, painter: Painter) -> None:
        if board is None or painter is not self._painter:
            self._backdrop = self._seen = self._painted_for = None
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
        self._draw_backdrop(board, source, density, painter)
        self._under.draw(board.under, source, pixels, painter)
        self._draw_pieces(board, area, unit, density, painter)
        self._over.draw(board.over, source, pixels, painter)
        window.ctx.scissor = None

    def _draw_backdrop(self, board: Board, source: Rect, density: float, painter: Painter) -> None:
        if (source, density) != self._seen:
            self._seen, self._rested = (source, density), 0
        if self._backdrop and self._backdrop.canvas is not board.backdrop:
            self._backdrop = _added_to(self._backdrop, board.backdrop)
        if self._backdrop is None or self.wants_sharpening(0):
            part = _worth_painting(board.camera)
            density = min(density, LARGEST_BACKDROP / max(part.width, part.height))
            sheet = Sheet(painter, round(part.width * density), round(part.height * density))
            sheet.replay(board.backdrop, part)
            self._backdrop = _Painted(board.backdrop, part, sheet, self._quad.texture(sheet))
            self._painted_for = self._seen
        _, part, _, texture = self._backdrop
        left, top = part.x - source.x, source.bottom - part.bottom
        width, height = source.width, source.height
        place = Rect(left / width, top / height, part.width / width, part.height / height)
        self._quad.draw(texture, place)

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


def _worth_painting(camera: Camera) -> Rect:
    """What shows, and enough around it to pan into."""
    seen, bounds = camera.seen_in(camera.box), camera.bounds
    near = seen.inset(-seen.width * 0.6, -seen.height * 0.6)
    low = (max(near.x, bounds.x), max(near.y, bounds.y))
    return Rect.enclosing([low, (min(near.right, bounds.right), min(near.bottom, bounds.bottom))])
