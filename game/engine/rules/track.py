"""A track with everything that it refers to looked up."""

import re
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, TypeVar

from game.engine.rules.events import ENGINE_EVENTS, Event
from game.engine.rules.ruleset import Ruleset
from game.engine.scene.course import CourseNode, CoursePart, course_nodes
from game.engine.scene.frames import Pose
from game.engine.scene.nodes import COURSE, Node, Position, Scene, Stage
from game.formats.kinds.games import GameFile
from game.formats.kinds.tokens import Placement, TokenType
from game.formats.problems import BadInput, Place
from game.words import listed

T = TypeVar("T")


@dataclass(frozen=True)
class Token:
    """A placed token, its overrides applied. `placement.place("at")` locates it in its file.

    A prefab's child is one too. It has its pose on the board, and is located at the prefab.
    """

    placement: Placement
    template: TokenType
    at: Position
    parent: str | None = None
    """The name of its parent's node."""
    offset: Pose | None = None

    def node(self) -> Node:
        placed = self.placement
        name, pose = placed.name or placed.type, (self.at, placed.angle, placed.side)
        return Node(name, placed.type, self.template, *pose, self.parent, {}, self.offset)


@dataclass(frozen=True, eq=False)
class Track:
    """The fields typed `Any` hold the ruleset's own models."""

    id: str
    path: Path | None
    ruleset: "Ruleset[Track]"
    file: Any
    """The ruleset's `TrackFile`."""
    map_id: str | None
    layout: Any
    """The ruleset's `Layout`, whose `map` is the map's file."""
    game: GameFile
    rules: Any
    racers: dict[str, Any]
    token_types: dict[str, TokenType]
    tokens: tuple[Token, ...]
    """The map's, then the track's. Each prefab is followed by its children."""
    options: Any
    laps: int | None
    scripts: Mapping[str, Any] = field(default_factory=dict)
    """`Script` classes by id. None stands for one that is absent or not trusted."""
    script_events: Sequence[type[Event]] = ()
    """The events that its scripts' Python defines."""
    needs: tuple[str, ...] = ()
    """The mods whose own `script` it depends on, as for its ruleset."""
    waiting: tuple[str, ...] = ()
    """Those of its `sources` that are absent or not trusted. With any, it can only be shown."""
    course_types: Mapping[str, TokenType] = field(default_factory=dict)
    """By node name, the templates of the banners and gates that have scripts."""
    _derived: dict[object, Any] = field(default_factory=dict, init=False, repr=False)

    @property
    def name(self) -> str:
        return str(self.file.name)

    @property
    def players(self) -> list[int]:
        return sorted(set(self.file.players or self.ruleset.players))

    @property
    def sources(self) -> list[str]:
        """All that must be trusted to play it: mods' ids, and paths of scripts outside mods."""
        return list(dict.fromkeys([*self.needs, *map(source_of, self.scripts)]))

    @property
    def event_kinds(self) -> dict[str, type[Event]]:
        """All that a match on it can emit, by type. The rules' own win over a script's."""
        rules = (*self.ruleset._defined_events, *self.ruleset.events)
        return {kind.type: kind for kind in [*self.script_events, *ENGINE_EVENTS, *rules]}

    def require_trust(self) -> None:
        if self.waiting:
            message = untrusted(self.waiting)
            # A mod's script for a whole game holds up the shipped tracks too.
            others = (s for s in self.waiting if s != source_of(self.id) and not s.endswith(".py"))
            for mod in others:
                message += f'; to play without "{mod}": hairpin mods disable {mod}'
            raise BadInput(f"{Place(str(self.path or self.id))}: error: {message}")

    def without_script(self, script: str | None = None) -> "Track":
        """This track with one script switched off, or with all of them."""
        kept = {id: kind for id, kind in self.scripts.items() if script not in (None, id)}
        return replace(self, scripts=kept)

    def scene(self) -> Scene:
        """A new scene of the placed tokens."""
        return self.derived(_placed_scene).copy()

    def node(self, token_type: str, at: Position = None, **fields: Any) -> Node:
        """A new instance of a token type, to add to a scene."""
        name = fields.pop("name", token_type)
        return Node(name, token_type, self.token_types[token_type], at, **fields)

    def course_node(self, part: CoursePart) -> str:
        """The name of the node of one of its banners or gates."""
        return next(node.name for each, node in self.derived(course_of) if each is part)

    def _adopt(self, scene: Scene) -> None:
        """Give a scene what it does not save: the course, and how children follow."""
        scene._set_on(self.derived(_stage))

    def derived(self, build: Callable[["Track"], T]) -> T:
        """`build(self)`, worked out once for all matches on this track."""
        if build not in self._derived:
            self._derived[build] = build(self)
        result: T = self._derived[build]
        return result

    def changed(self, *, laps: int | None = None, **options: Any) -> "Track":
        """This track with other laps or options, which the caller has validated."""
        return replace(
            self, laps=laps or self.laps, options=self.options.model_copy(update=options)
        )


def source_of(script: str) -> str:
    """What the user trusts so that a script may run: its mod's id, or else its own path."""
    in_mod = re.match(r"([a-z0-9][a-z0-9_-]*)/", script)
    return in_mod[1] if in_mod else script


def untrusted(sources: Sequence[str], *, flag_helps: bool = True) -> str:
    """Says that this code is not trusted, and how to trust it."""
    names = [f'"{name}"' if name.endswith(".py") else f'the mod "{name}"' for name in sources]
    quoted = " ".join(f'"{name}"' if name.endswith(".py") else name for name in sources)
    once = "add --trust to run it this once, or " if flag_helps else ""
    return (
        f"the Python in {listed(names)} is new or changed, and is not trusted; "
        f"{once}trust it with: hairpin mods trust {quoted} "
        "(trusted code is not sandboxed: it can do all that you can)"
    )


class Names:
    """Numbers placed tokens as a scene would, without searching for each number from the start."""

    def __init__(self) -> None:
        self.taken: set[str] = set()
        self._seen: Counter[str] = Counter()

    def claim(self, name: str) -> str:
        self._seen[name] += 1
        name = stem = name + (f"-{self._seen[name]}" if self._seen[name] > 1 else "")
        number = 1
        while name in self.taken:
            number += 1
            name = f"{stem}-{number}"
        self.taken.add(name)
        return name


def _placed_nodes(track: Track) -> dict[str, Node]:
    names, nodes = Names(), [token.node() for token in track.tokens]
    for node in nodes:
        node.name = names.claim(node.name)
    return {node.name: node for node in nodes}


def course_of(track: Track) -> list[CourseNode]:
    files = (track.layout.map, track.file)
    course = course_nodes(files, track.layout, track.derived(_placed_nodes))
    for _, node in course:
        node.template = track.course_types.get(node.name, node.template)
    return course


def _stage(track: Track) -> Stage:
    course = {node.name: node for _, node in track.derived(course_of)}
    return Stage(track.layout.child_frame(track.layout), course)


def _placed_scene(track: Track) -> Scene:
    scene = Scene(track.derived(_placed_nodes))
    if kept := [node for part, node in track.derived(course_of) if part.name or part.script]:
        scene.props[COURSE] = {node.name: {} for node in kept}
    track._adopt(scene)
    return scene
