"""Proposes Joyride maps, with a course on each."""

from dataclasses import dataclass
from typing import Any, Literal

from game.api import Brief, Chance, Generator, Proposal, Trial, listed
from game.rulesets.joyride.generator.furnishing import Furnisher, Role, require_room, role_of
from game.rulesets.joyride.generator.gates import Gate, checkpoints, start_line
from game.rulesets.joyride.generator.grounds import Frame, map_of
from game.rulesets.joyride.generator.roadway import Roadway, Section
from game.rulesets.joyride.generator.shapes import SHAPES, Shape, keeps_apart, sketch, walked

Feature = Literal["short cut", "fork", "ramp"]
# Of the middle line, in a whole race.
HEXES = {"short": (68, 110), "medium": (120, 180), "long": (200, 255)}
ROUNDS = {"short": (7, 15), "medium": (15, 27), "long": (26, 42)}
MOST_LAPS = 4
WIDTHS = {"low": (5,), "medium": (5, 4), "high": (4,)}
MOST_COLUMNS, MOST_ROWS = 44, 31
FEATURES: tuple[tuple[Feature, ...], ...] = (
    ("short cut",),
    ("short cut", "ramp"),
    ("short cut", "fork"),
    ("fork",),
    ("ramp",),
)
# What lies across a short cut, and under a jump.
PRICES: dict[str, tuple[Role, ...]] = {
    "low": ("crates",),
    "medium": ("crates", "lava"),
    "high": ("crates", "lava", "lava"),
}
# A sketch is cheap, so each proposal may draw this many. The later ones may lack a feature.
SKETCHES, STRICT_SKETCHES = 60, 12
# In each round of a lively race, so many cars are shoved. In a cramped one, so many Smash.
LIVELY, CRAMPED = 0.8, 0.5
NOUNS: dict[Role, str] = {
    "barrier": "barriers",
    "crates": "crates",
    "lava": "lava",
    "slick": "oil",
    "trap": "mines",
    "beast": "a beast",
}


@dataclass(frozen=True)
class Course:
    roadway: Roadway
    laps: int
    start: Gate
    checkpoints: list[Gate]


def propose(brief: Brief, chance: Chance) -> Proposal | None:
    require_room(brief)
    shape, price = brief.pick("shape", SHAPES), _price(brief)
    for number in range(SKETCHES):
        course = _course(shape, brief, chance, is_strict=number < STRICT_SKETCHES)
        if course is None:
            continue
        roadway, frame = course.roadway, Frame(course.roadway.road)
        if roadway.short_cut and brief.pick("leap", (True, False, False)):
            roadway.ramps.append(roadway.short_cut.toll)
        gates = [section for _, section in (course.start, *course.checkpoints)]
        furnisher = Furnisher(roadway, gates, brief, chance)
        if furnisher.furnish(price):
            keys = {
                "description": _described(shape, roadway, price, furnisher),
                "laps": course.laps,
                "start": {**_posts(gates[0], frame), "facing": gates[0].heading},
                "checkpoints": [
                    {**_posts(gate, frame), "item": index % 2 == 0 or None}
                    for index, gate in enumerate(gates[1:])
                ],
                "tokens": [{**token, "at": frame.place(token["at"])} for token in furnisher.tokens],
                "map": map_of(roadway, frame, brief.theme, chance),
            }
            return Proposal(brief.pick("noun", shape.nouns), keys)
    return None


def _price(brief: Brief) -> Role:
    asked = {role_of(brief.token_types[id]) for id in brief.tokens}
    wanted = [role for role in PRICES["medium"] if role in asked]
    return brief.pick("price", wanted or PRICES[brief.difficulty])


def _course(shape: Shape, brief: Brief, chance: Chance, *, is_strict: bool) -> Course | None:
    width = brief.pick("width", WIDTHS[brief.difficulty])
    if (sketched := _sketch(shape, brief, width, chance)) is None:
        return None
    roadway, laps = sketched
    features = brief.pick("features", FEATURES)
    if "short cut" in features and not roadway.cut_short(chance) and is_strict:
        return None
    start = start_line(roadway, brief.rules.start_gear * max(brief.rules.die), chance)
    if start is None:
        return None
    built = [
        build(chance)
        for feature, build in (("fork", roadway.fork), ("ramp", roadway.raise_ramp))
        if feature in features or not (is_strict or roadway.short_cut)
    ]
    if is_strict and not roadway.short_cut and not any(built):
        return None
    if not roadway.road.isdisjoint(start[1].posts):
        return None
    gates = checkpoints(roadway, start, chance)
    if gates is None:
        return None
    roadway.add_run_offs([section for _, section in (start, *gates)], chance)
    return Course(roadway, laps, start, gates)


def _sketch(shape: Shape, brief: Brief, width: int, chance: Chance) -> tuple[Roadway, int] | None:
    """A bare road that fits a board, and the laps of it that make a race of the right length."""
    least, most = HEXES[brief.length]
    for _ in range(SKETCHES):
        steps = sketch(shape, chance) or []
        laps = [count for count in range(1, MOST_LAPS + 1) if least <= count * len(steps) <= most]
        if laps and keeps_apart(walked(steps), width + 2):
            roadway = Roadway(steps, width)
            frame = Frame(roadway.road)
            fits = frame.columns <= MOST_COLUMNS and frame.rows <= MOST_ROWS
            if fits and roadway.has_islands(shape.islands):
                return roadway, laps[0]
    return None


def _posts(gate: Section, frame: Frame) -> dict[str, Any]:
    return dict(zip(("from", "to"), map(frame.place, gate.posts), strict=True))


def _described(shape: Shape, roadway: Roadway, price: Role, furnisher: Furnisher) -> str:
    cut, things = roadway.short_cut, []
    if cut:
        how = "that jumps over" if cut.toll in roadway.ramps else "through"
        things.append(f"a short cut {how} {NOUNS[price]}")
    things += ["a fork"] * bool(roadway.lanes)
    things += ["a jump" for ramp in roadway.ramps if not (cut and ramp is cut.toll)]
    text = f"{shape.words}. It has {listed(things)}." if things else f"{shape.words}."
    dangers = [n for role, n in NOUNS.items() if furnisher.roles[role] and n not in text]
    return f"{text} Watch out for {listed(dangers)}." if dangers else text


def merit(trial: Trial) -> float | None:
    smashes = trial.events["car_smashed"] / trial.rounds / CRAMPED
    shoves = (trial.events["car_side_swiped"] + trial.events["car_shunted"]) / trial.rounds / LIVELY
    return None if smashes > 1 else (min(1, shoves) + 1 - smashes) / 2


GENERATOR = Generator(propose=propose, rounds=ROUNDS, merit=merit, candidates=2, games=2, tries=30)
