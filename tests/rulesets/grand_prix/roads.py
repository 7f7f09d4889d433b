"""Small roads, and rounds played on them."""

import json

from game.api.grand_prix import Play
from game.rulesets.grand_prix.content import Setup
from tests.support import new_match, problems_of, track_from

FORK = {"from": 5, "to": 15, "squares": 3}


def written(*tokens, forks=(), squares=30, route=None, **keys):
    """Each token is its type, its square and perhaps its traits."""
    placed = [dict(zip(("type", "at", "traits"), token, strict=False)) for token in tokens]
    road = {"layout": "path", "squares": squares, "forks": list(forks)}
    road |= {"route": route} if route else {}
    return json.dumps({"ruleset": "grand-prix", "map": road, "tokens": placed, **keys})


def road(*tokens, **keys):
    return track_from(written(*tokens, **keys))


def faults(*tokens, **keys):
    return "\n".join(problems_of(written(*tokens, **keys)))


def race(track, *squares, **start):
    return new_match(track, len(squares), setup=Setup(squares=list(squares)), **start)


def play(match, *cards):
    """The types of the events after the cards are turned over."""
    events = [event for seat, card in enumerate(cards) for event in match.act(seat, Play(card))]
    return [event.type for event in events[len(cards) + 1 :]]
