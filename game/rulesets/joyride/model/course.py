"""The gates of a track, in the order in which they are driven."""

from dataclasses import dataclass

from game.api import Side, Track
from game.api.hex import Hex, covered, hexes_between, neighbour, side_towards, turned, turns_between
from game.rulesets.joyride.model.pose import Pose
from game.rulesets.joyride.model.track import Posts


@dataclass(frozen=True)
class Gate:
    posts: tuple[Hex, Hex]
    hexes: tuple[Hex, ...]
    """Between the posts."""
    item: bool = False
    behind: frozenset[Hex] | None = None
    """For the start gate: the hexes that touch it on the side from which a lap ends."""

    def touched_by(self, pose: Pose) -> bool:
        return pose.back in self.hexes or pose.front in self.hexes

    def taken_by(self, before: Pose, after: Pose) -> bool:
        """Whether a car that needs this gate takes it by going from one pose to the other."""
        if not self.touched_by(after):
            return False
        if self.behind is None:
            return True
        return not self.touched_by(before) and not self.behind.isdisjoint(before.hexes)


@dataclass(frozen=True)
class Course:
    gates: tuple[Gate, ...]
    """The checkpoints, and last the start gate."""
    facing: Side

    @property
    def start(self) -> Gate:
        return self.gates[-1]

    @property
    def checkpoints(self) -> tuple[Gate, ...]:
        return self.gates[:-1]

    @property
    def posts(self) -> frozenset[Hex]:
        return frozenset(post for gate in self.gates for post in gate.posts)


def course_of(track: Track) -> Course:
    return track.derived(_course)


def grid_places(track: Track) -> list[Pose]:
    """Where cars can start: on the start line, with no barrier, wall or token in the way."""
    course, layout = course_of(track), track.layout
    taken = {at for token in track.tokens for at in covered(token.at, token.placement.side)}
    taken |= course.posts
    poses = (Pose.with_front(front, course.facing) for front in course.start.hexes)
    return [
        pose
        for pose in poses
        if all(layout.terrain(at) == "road" and at not in taken for at in pose.hexes)
        and not (layout.has_wall(*pose) or layout.jumps_out(*pose) or layout.jumps_in(*pose))
    ]


def _course(track: Track) -> Course:
    start = track.file.start
    checkpoints = [Gate((c.from_, c.to), _between(c), c.item) for c in track.file.checkpoints]
    along = side_towards(start.from_, start.to) or "e"
    hand = -1 if turns_between(along, start.facing) > 0 else 1
    line = _between(start)
    behind = frozenset(neighbour(at, turned(along, hand * n)) for at in line for n in (1, 2))
    return Course((*checkpoints, Gate((start.from_, start.to), line, False, behind)), start.facing)


def _between(posts: Posts) -> tuple[Hex, ...]:
    return tuple(hexes_between(posts.from_, posts.to) or ())
