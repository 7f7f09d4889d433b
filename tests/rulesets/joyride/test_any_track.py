"""Whatever track passes `check` can be played and drawn, and `check` knows where a car can go."""

import json
from random import Random

from hypothesis import Phase, given, note, settings
from hypothesis import strategies as st

from game.api.hex import SIDES, neighbour, opposite, turned
from game.art.still import still
from game.play.seats import unfit_count
from game.play.simulation import play_bots
from game.rulesets.joyride.model.board import first_board
from game.rulesets.joyride.movement.reach import Regions, leading_to_gate, leads_to_gate
from game.rulesets.joyride.movement.routes import routes_of
from tests.rulesets.joyride.test_random_play import play_at_random
from tests.support import EFFORT, problems_of, track_from

TOKENS = ["barrier", "fragile-barrier", "lava", "oil-slick", "item", "mine", "hippaboon"]
HOUSE_RULES = {
    "die": [[1], [6], [2, 5]],
    "top_gear": [1, 6],
    "start_gear": [1, 6],
    "nimble_gear": [0, 6],
    "dashboard": [{"lock": 0, "item": 0, "gear": 0}, {"lock": 6, "item": 6, "gear": 5}],
    "smash_damage": [[99]],
    "explosion_reach": [0, 5],
    "beast_leap": [0, 30],
}
# A smaller seed is no simpler a track, so there is nothing to shrink.
fuzzing = settings(max_examples=8 * EFFORT, phases=[Phase.generate])


def is_refused(track):
    problems = problems_of(json.dumps(track))
    assert all(problem.split(":")[1].isdigit() for problem in problems)
    return any(": error: " in problem for problem in problems)


def generated_track(pick):
    """A bare board, and then each of some additions that `check` accepts."""
    columns, rows = pick.randint(8, 12), pick.randint(8, 12)

    def spot():
        return [pick.randrange(columns), pick.randrange(rows)]

    def edges(most):
        inner = ([pick.randrange(1, columns - 1), pick.randrange(1, rows - 1)] for _ in range(most))
        return [{"at": at, "side": pick.choice(SIDES)} for at in inner]

    def gate(middle, side):
        ends = neighbour(middle, opposite(side), 2), neighbour(middle, side, pick.randint(1, 3))
        return {"from": list(ends[0]), "to": list(ends[1])}

    def token(kind):
        long = {"side": pick.choice(SIDES)} if kind in TOKENS[:3] else {}
        return {"type": kind, "at": spot(), **long}

    ground = "." * pick.choice([8, 16, 60]) + "##CX"
    along = pick.choice(SIDES)
    track = {
        "ruleset": "joyride",
        "players": pick.choice([[2], [2, 3], [2, 3, 4]]),
        "start": {
            **gate((columns // 2, rows // 2), along),
            "facing": turned(along, pick.choice([-2, -1, 1, 2])),
        },
        "map": {"layout": "hex", "rows": ("." * columns + "\n") * rows},
    }
    lines = ("".join(pick.choices(ground, k=columns)) + "\n" for _ in range(rows))
    additions = [
        ("map", {"rows": "".join(lines), "legend": {"C": "crater", "X": "closed"}}),
        ("map", {"walls": edges(pick.randint(0, 12))}),
        ("map", {"jumps": edges(pick.randint(0, 6))}),
        *(("checkpoints", [{**gate(spot(), pick.choice(SIDES)), "item": True}]) for _ in range(4)),
        *(("tokens", [token(kind)]) for kind in [*pick.choices(TOKENS, k=6), *TOKENS[-1:] * 3]),
        *(("options", {key: pick.random() < 0.7}) for key in ("eruption", "beast_drips_lava")),
        *(("options", {key: pick.random() < 0.7}) for key in ("jumps", "teams")),
        *(("rules", {k: pick.choice(v)}) for k, v in HOUSE_RULES.items() if pick.random() < 0.15),
    ]
    if is_refused(track):
        track["players"] = [2]
    for key, more in additions:
        had = track.get(key, type(more)())
        larger = {**track, key: had + more if isinstance(more, list) else had | more}
        track = track if is_refused(larger) else larger
    return json.dumps(track)


def reached_one_by_one(routes, first):
    found, frontier = {first}, [first]
    while frontier:
        more = {to for to, _ in routes.ways_from(frontier.pop())} - found
        found |= more
        frontier += more
    return found


def assert_quick_searches_are_exact(board):
    routes = routes_of(board)
    regions, poses = Regions(routes), list(filter(routes.holds, range(len(routes.beside))))
    for first in poses[::150]:
        reached = regions.reached_from([first])
        assert {p for p in poses if regions.of(p) in reached} == reached_one_by_one(routes, first)
    assert leading_to_gate(board, 0) == {p for p in poses if leads_to_gate(board, p, 0)}


@fuzzing
@given(seed=st.integers(0, 10**9))
def test_a_track_that_passes_the_check_can_be_played_and_drawn(seed):
    note(text := generated_track(Random(seed)))
    track = track_from(text)
    assert_quick_searches_are_exact(first_board(track))
    count = max(count for count in track.players if not unfit_count(track, count))
    play_at_random(track, count, seed)
    assert play_bots(track, ["easy"] * count, seed).decisions
    assert still(track).strokes
