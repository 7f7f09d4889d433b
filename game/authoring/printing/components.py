"""The pieces that a track needs, as far as its scene and its game's token types tell."""

from collections import Counter
from typing import Any, NamedTuple

from game.art.pieces import has_both_sides, is_group
from game.art.silhouettes import look_of
from game.engine.rules.chance import Chance
from game.engine.rules.match import Match, Start
from game.engine.rules.track import Track
from game.engine.scene.nodes import Node
from game.formats.kinds.looks import Look

MOST_OPENING_DECISIONS = 100


class Component(NamedTuple):
    title: str
    description: str
    look: Look
    size: tuple[float, float]
    stretch: bool = True


def components_of(track: Track) -> dict[Component, int]:
    """How many of each a full match starts with. A type that may come later has 0."""
    start = Start(list(track.racers)[: max(track.players)], draw_lots=False)
    match = track.ruleset.match.start(track.without_script(), start)[0]
    nodes = list(match.state.scene.copy())
    _learn_sides(nodes, match)
    counts = dict(Counter(_component(node, track) for node in nodes if not is_group(node.template)))
    for type_id in sorted(track.token_types.keys() - {node.type for node in nodes}):
        if is_group((spare := track.node(type_id)).template):
            continue
        spare.side = "e" if spare.trait("hexes") == 2 else None
        counts.setdefault(_component(spare, track), 0)
    return counts


def _learn_sides(nodes: list[Node], match: Match[Any]) -> None:
    """A piece shows that it covers two hexes only once it is on the board, so play until then."""
    chance = Chance(0)
    for _ in range(MOST_OPENING_DECISIONS):
        if match.finished or all(node.at is not None for node in match.state.scene):
            break
        seat = match.deciding()[0]
        match.act(seat, match.random_action(seat, chance))
    for node in nodes:
        node.side = match.state.scene.nodes.get(node.name, node).side


def _component(node: Node, track: Track) -> Component:
    template = node.template
    size, stretch = track.layout.size_of(node), has_both_sides(template)
    return Component(node.title, template.description, look_of(template), size, stretch)
