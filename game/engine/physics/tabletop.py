"""Runs flicks to rest, in whichever of two ways the table needs."""

from collections.abc import Callable, Collection, Iterable

from game.engine.geometry import Point
from game.engine.layouts.table import TableLayout
from game.engine.physics.interrupts import raise_if_interrupted
from game.engine.physics.moving.flights import strand
from game.engine.physics.moving.overlaps import separate
from game.engine.physics.moving.signals import Listener
from game.engine.physics.moving.stage import Stage
from game.engine.physics.moving.world import World, rigs_on
from game.engine.physics.parts import OFF
from game.engine.physics.plain.strides import Strides
from game.engine.physics.shot import Shot
from game.engine.physics.tuning import MOST_PLAIN_WORK, MOST_WORK
from game.engine.scene.nodes import Node, Scene

# What one signal costs, in the units of `Shot.work`.
SIGNAL_WORK = 150


class Tabletop:
    """The nodes that have bodies, as they stand now. Every flick starts from that same position.

    Fixed nodes named in `as_banners` count as banners. A node named in `fragile` stops for good
    where it touches a banner. `listener` gives one for each flick. A node that flies, and comes
    to rest where `in_play` is false, counts as fallen off where it took off.
    """

    def __init__(
        self,
        layout: TableLayout,
        nodes: Iterable[Node],
        *,
        as_banners: Collection[str] = (),
        fragile: Collection[str] = (),
        listener: Callable[[], Listener] | None = None,
        in_play: Callable[[Point], bool] | None = None,
    ) -> None:
        self._layout, self._as_banners, self._fragile = layout, as_banners, fragile
        self._listener, self._in_play = listener, in_play
        self._nodes = nodes = list(nodes)
        self._table: Strides | Stage
        if listener is None and layout.has_only_plain_banners and _only_slide(nodes):
            self._table = Strides(layout, nodes, as_banners, fragile)
        else:
            self._table = Stage(layout, nodes, as_banners)

    def flick(
        self, name: str, angle: float, distance: float, most_work: float | None = None
    ) -> Shot:
        """Send a node off fast enough to slide `distance` on an empty table.

        Everything stops where it is once the shot's `work` passes `most_work`. That is for
        trying flicks out, and may leave things overlapping. By default it has a generous limit.
        """
        if isinstance(self._table, Strides):
            shot = self._table.flick(name, angle, distance, most_work or MOST_PLAIN_WORK)
        else:
            listener = self._listener() if self._listener else None
            world = World(self._table, self._fragile, heard=listener is not None)
            world.flick(name, angle, distance)
            while world.shot.work <= (most_work or MOST_WORK) and world.step():
                if listener and world.log.signals:
                    self._tell(listener, world)
            shot = world.finish(tidy=most_work is None or world.shot.work <= most_work)
            if self._in_play:
                strand(shot, self._in_play)
        raise_if_interrupted()
        return shot

    def untangle(self) -> Shot:
        """The least moves that leave nothing overlapping, as a shot that takes no time."""
        stage, shot = Stage(self._layout, self._nodes), Shot()
        rigs = list(rigs_on(stage).values())
        for rig in separate(stage, rigs, rigs):
            rig.marks.append((0, rig.x, rig.y, rig.turn, 1))
            rig.record(shot)
        return shot

    def _tell(self, listener: Listener, world: World) -> None:
        """A script may change the scene in any way, and the flick goes on with what it finds."""
        scene, shot = listener.scene, world.shot
        world.record()
        shot.lay_out(scene)
        before = _arrangement(scene)
        signals, world.log.signals = world.log.signals, []
        for signal in signals:
            listener.hear(signal, world.rigs)
        shot.work += len(signals) * (SIGNAL_WORK + len(before))
        if _arrangement(scene) != before:
            nodes = (node for node in scene if node.name not in shot.stopped)
            world.load(Stage(self._layout, nodes, self._as_banners))
            shot.work += 20 * len(before)


def _only_slide(nodes: list[Node]) -> bool:
    """Whether all are discs and boxes that neither turn nor push, and none carries another."""
    carriers = set()
    for node in nodes:
        body = node.template.body
        if node.parent in carriers:
            if body:
                return False
            carriers.add(node.name)
        elif body:
            if body.shape == "polygon" or body.spin or body.hinge or body.slide or body.motor:
                return False
            if body.push or body.pull or body.launch:
                return False
            if body.mass:
                carriers.add(node.name)
    return True


def _arrangement(scene: Scene) -> list[object]:
    return [(n.name, n.at, n.angle, n.template.body, n.props.get(OFF)) for n in scene]
