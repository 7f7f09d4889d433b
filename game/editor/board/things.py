"""All that stands on a draft's board and can be picked up, each with its place in the file."""

import math
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import pairwise
from pathlib import PurePosixPath
from typing import Any

from game.art.canvas import plain_look
from game.art.pieces import Piece, bottom_up, piece_of
from game.content.board import place_tokens
from game.content.boxes import TokenTypes
from game.editor.board.masks import Masks, masks_of
from game.editor.board.surfaces import RouteSurface, Surface, surface_of
from game.editor.draft import Draft
from game.editor.fields import Field
from game.editor.text.changes import Steps, value_at
from game.editor.text.rows import ROWS
from game.editor.text.spans import key_for
from game.engine.arc import Arc
from game.engine.geometry import Point, Rect, between, nearest_on_segment
from game.engine.layouts import hex_grid
from game.engine.layouts.hex import HexLayout
from game.engine.layouts.path import PathLayout
from game.engine.layouts.path_road import ROAD_WIDTH
from game.engine.outline import rotated
from game.engine.scene.nodes import Node, Position
from game.formats.kinds.looks import Look
from game.formats.kinds.scenery import Scenery
from game.formats.kinds.tokens import Placement, TokenType
from game.formats.model import folded
from game.formats.problems import Problem, Problems
from game.formats.spellings import meant
from game.formats.tree import Block, Mapping
from game.formats.units import degrees
from game.formats.validation import validate
from game.words import tr

ROUTE, FORKS = ("map", "route"), ("map", "forks")
UNKNOWN = Look(colour="#9a9a96", label="?")


@dataclass(frozen=True)
class Thing:
    path: Steps
    field: Field
    title: str
    value: Any
    surface: Surface
    grips: dict[Steps, Position]
    """Each position that places it, by its path."""
    node: Node | None = None
    piece: Piece | None = None
    family: tuple[tuple[Node, Piece], ...] = ()
    """A sound token and its children, parents first."""
    through: Point | None = None
    """The point that makes a line an arc."""
    masks: Masks | None = None
    """For scenery, whose box is square whatever the shape of its picture."""
    squares: tuple[Point, ...] = ()
    """The middles of a fork's own squares."""

    @property
    def template(self) -> TokenType | None:
        return self.node.template if self.node else None

    @property
    def drives_cars_on(self) -> bool:
        """A booster, a ramp, or a prefab with one in it, which is of use only along the lap."""
        bodies = (node.template.body for node, _ in self.family)
        return any(body and (body.push or body.launch) for body in bodies)

    @property
    def is_round(self) -> bool:
        """A token that does the same at any angle."""
        body = self.template.body if self.template and len(self.family) == 1 else None
        acts = body and (body.push or body.launch or body.slide or body.hinge)
        return bool(body and body.shape == "disc" and not acts)

    def part(self, key: str) -> Any:
        written, part = folded(value_at(self.value, (key,))), self.field.parts.get(key)
        if (
            key in ("angle", "facing")
            and part
            and part.kind == "number"
            and isinstance(written, str)
        ):
            with suppress(ValueError):
                return float(degrees(written))
        choices = [c for c in part.choices.values() if isinstance(c, str)] if part else []
        return meant(written, choices) or written

    @cached_property
    def points(self) -> list[Point]:
        """One point, or the two ends of a line or of a hex's side."""
        places = list(self.grips.values())
        if self.field.is_edge and self.part("side") in hex_grid.SIDES:
            return list(hex_grid.edge_ends(places[0], self.part("side")))
        return [self.surface.point(at) for at in places]

    @cached_property
    def line(self) -> list[Point]:
        """Its `points`, with those between them if it is an arc or a fork."""
        if self.squares:
            return [self.points[0], *self.squares, self.points[-1]]
        arc = self.through and Arc.through(self.points[0], self.through, self.points[-1])
        return arc.fine_points() if arc else self.points

    @cached_property
    def drawn(self) -> list[Piece]:
        """The pieces that show it, from the bottom up."""
        pieces = bottom_up({node.name: piece for node, piece in self.family})
        return [piece for _, piece in pieces] or ([self.piece] if self.piece else [])

    @cached_property
    def frame(self) -> Rect:
        """The least box round all its pieces, in the frame of its own."""
        assert self.piece is not None
        if self.masks:
            return self.masks.extent(self.piece)
        (x, y), angle = self.piece.at, self.piece.angle
        ends = (end for piece in self.drawn for end in piece.corners())
        return Rect.enclosing([rotated((end[0] - x, end[1] - y), -angle) for end in ends])

    @property
    def middle(self) -> Point:
        if self.piece:
            return self.piece.at
        half = (len(self.line) - 1) / 2
        return between(self.line[math.floor(half)], self.line[math.ceil(half)], 0.5)

    def distance(self, point: Point) -> float:
        if self.piece:
            return (
                0
                if any(piece.covers(point) for piece in self.drawn)
                else math.dist(self.piece.at, point)
            )
        if any(math.dist(point, square) < ROAD_WIDTH / 2 for square in self.squares):
            return 0
        sides = pairwise([self.line[0], *self.line])
        return min(math.dist(point, nearest_on_segment(point, *side)) for side in sides)


class Things:
    """Read one by one from the file, so that a faulty thing can be seen and mended too."""

    def __init__(self, draft: Draft) -> None:
        assert draft.layout is not None
        assert draft.ruleset is not None
        self.draft, self.layout, self.ruleset = draft, draft.layout, draft.ruleset
        self.masks = masks_of(draft.loader.library)
        self.surface = surface_of(self.layout)
        self.route = RouteSurface(self.layout) if isinstance(self.layout, PathLayout) else None
        self.all = [
            thing for path, field in self.places() for thing in self._read(path, field) if thing
        ]
        self.all += self._route_points()
        self._by_path = {thing.path: thing for thing in self.all}

    def places(self) -> Iterator[tuple[Steps, Field]]:
        """Each key of the map and of the track that puts something on the board."""
        for owner in (("map",), ()):
            for key, field in self.draft.fields(owner).items():
                if field.on_board:
                    yield (*owner, key), field

    @cached_property
    def types(self) -> TokenTypes:
        own, known = value_at(self.draft.pictured, ("token_types",)), Problems()
        loader, game = self.draft.loader, self.ruleset.game
        types = box.types if (box := loader.box(game, known)) else loader.token_types(game)
        return types.extended(own, known) if isinstance(own, Mapping) else types

    def title_of(self, type_id: str) -> str:
        return tr(self.types.templates[type_id].name or type_id.replace("-", " ").capitalize())

    def at_path(self, path: Steps | None) -> Thing | None:
        """The thing that holds the value at this path."""
        starts = (path[:length] for length in range(1, len(path) + 1)) if path else ()
        return next((self._by_path[start] for start in starts if start in self._by_path), None)

    def is_loose(self, thing: Thing) -> bool:
        """Whether it can be moved with others. A road's bends and forks are the road itself."""
        return not (self.route and thing.path[0] == "map" and thing.piece is None)

    @cached_property
    def loose(self) -> list[Thing]:
        return list(filter(self.is_loose, self.all))

    @cached_property
    def hidden_ends(self) -> set[Point]:
        """Of lines, those that a token stands on."""
        tokens = [p for t in self.all if t.field.is_token for p in t.drawn if p.look.layer >= 0]
        ends = {end for thing in self.all if thing.field.is_line for end in thing.points}
        return {
            end
            for end in ends
            for piece in tokens
            if math.dist(piece.at, end) < max(piece.size) and self.masks.shows_at(piece, end)
        }

    def culprit(self, problem: Problem) -> Thing | None:
        return self.at_path(self.draft.path_to(problem.place))

    @cached_property
    def spots(self) -> dict[Problem, Point]:
        """Where on the board each problem is. One that is off the board is held at its edge."""
        box = self.layout.bounds.inset(self.layout.token_size / 3)
        found = ((problem, self._spot_of(problem)) for problem in self.draft.last_checked.problems)
        return {
            problem: (min(max(spot[0], box.x), box.right), min(max(spot[1], box.y), box.bottom))
            for problem, spot in found
            if spot
        }

    def _spot_of(self, problem: Problem) -> Point | None:
        if thing := self.culprit(problem):
            path = self.draft.path_to(problem.place) or ()
            ends = [at for grip, at in thing.grips.items() if path[: len(grip)] == grip]
            return thing.surface.point(ends[0]) if ends and thing.field.is_line else thing.middle
        rows, place = value_at(self.draft.tree, ROWS), problem.place
        if isinstance(self.layout, HexLayout) and isinstance(rows, Block):
            lines, line = rows.splitlines(), place.line - rows.first.line
            if place.file == rows.first.file and 0 <= line < len(lines):
                column = len("".join(lines[line][: place.column - rows.first.column].split()))
                return self.layout.point((column, sum(bool(t.strip()) for t in lines[:line])))
        return None

    def _read(self, path: Steps, field: Field) -> Iterator[Thing | None]:
        value = self.draft.value(path)
        if not field.many:
            yield self.thing(path, field, value)
        elif isinstance(value, list):
            for index, item in enumerate(value):
                yield self.thing((*path, index), field, item)

    def thing(self, path: Steps, field: Field, value: Any) -> Thing | None:
        """What this value would be at this path. None if it says no place."""
        keys: list[Steps] = [(key,) for key in field.anchors] or [()]
        grips = {(*path, *key): self._position(value_at(value, key)) for key in keys}
        if None in grips.values():
            return None
        number = path[-1] + 1 if isinstance(path[-1], int) else ""
        thing = Thing(path, field, f"{tr(field.noun)} {number}".strip(), value, self.surface, grips)
        if field.is_line and "through" in field.parts and thing.part("through") is not None:
            through = self._position(thing.part("through"))
            return replace(thing, through=None if through is None else self.surface.point(through))
        if field.is_scenery:
            return self._with_picture(thing)
        if path[:-1] == FORKS and isinstance(self.layout, PathLayout):
            ends = list(grips.values())
            laid = (n for n, fork in self.layout.forks.items() if [fork.start, fork.end] == ends)
            return replace(thing, squares=tuple(map(self.layout.point, next(laid, ()))))
        return self._with_piece(thing) if field.is_token else thing

    def remade(self, thing: Thing, value: Any) -> Thing | None:
        """The thing as it would be with another value."""
        if thing.surface is self.route:
            return replace(thing, value=value, grips={thing.path: value})
        return self.thing(thing.path, thing.field, value)

    def _position(self, value: Any) -> Position:
        typed: Any = validate(self.layout.position_model, {"at": value}, Problems())
        return typed.at if typed else None

    def _with_piece(self, thing: Thing) -> Thing:
        known = Problems()
        look = value_at(self.draft.pictured, (*thing.path, "look"))
        placement = validate(Placement, {**thing.value, key_for("look", thing.value): look}, known)
        if tokens := place_tokens([placement] if placement else [], self.layout, self.types, known):
            nodes = [token.node() for token in tokens]
            family = tuple((node, piece_of(node, self.layout)) for node in nodes)
            node, piece = family[0]
            return replace(thing, title=tr(node.title), node=node, piece=piece, family=family)
        size = (self.layout.token_size, self.layout.token_size)
        piece = Piece(UNKNOWN, thing.points[0], size)
        return replace(thing, title=str(thing.part("type")), piece=piece)

    def _with_picture(self, thing: Thing) -> Thing | None:
        at = next(iter(thing.grips.values()))
        scenery = validate(Scenery, thing.value, Problems())
        if scenery is None:
            return None
        box = self.layout.scenery_box(scenery.model_copy(update={"at": at}))
        look = plain_look(image=self._image_ids.get(scenery.image, scenery.image))
        piece = Piece(
            look, box.centre, box[2:], scenery.angle, stretch=False, mirrored=scenery.mirrored
        )
        name = PurePosixPath(scenery.image).stem.replace("-", " ").capitalize()
        return replace(thing, title=tr(name), piece=piece, masks=self.masks)

    @cached_property
    def _image_ids(self) -> dict[str, str]:
        """Of the scenery's pictures, by the names that the file has for them."""
        return {
            str(value_at(entry, ("image",))): str(full)
            for path, field in self.places()
            if field.is_scenery and isinstance(entries := self.draft.value(path), list)
            for n, entry in enumerate(entries)
            if (full := value_at(self.draft.pictured, (*path, n, "image")))
        }

    def _route_points(self) -> list[Thing]:
        if self.route is None:
            return []
        field = Field("route", tr("Bend"), "position", many=True)
        return [
            Thing(path, field, f"{field.title} {index + 1}", list(at), self.route, {path: at})
            for index, at in enumerate(self.route.route)
            for path in [(*ROUTE, index)]
        ]
