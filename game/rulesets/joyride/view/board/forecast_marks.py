"""Shows on the board where a move would end, and what an item would do."""

import math
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from itertools import filterfalse, product

from game.api import Canvas, Point, Rect, geometry, listed, palette, tr, whole_percent
from game.api.hex import HEX_WIDTH, Hex, angle_of, centre_of, corners_of, covered, within
from game.api.joyride import events
from game.api.joyride.actions import STEERS, Steer
from game.rulesets.joyride.hazards.beast import beast_node, beast_platform
from game.rulesets.joyride.match import JoyrideMatch
from game.rulesets.joyride.model.pose import Pose
from game.rulesets.joyride.model.state import REVERSE
from game.rulesets.joyride.preview import Outcome
from game.rulesets.joyride.view.board.effects import FIRE
from game.rulesets.joyride.view.board.marks import mark_region, tag, tag_box
from game.rulesets.joyride.view.deciding.picking import car_at
from game.rulesets.joyride.view.deciding.plan import Forecast
from game.rulesets.joyride.view.words.phrases import percent

SAFE, HURT = "#2f8140", "#c4650f"
HANDLE_STEPS = (1, 0, 2, 3)
SLIDES = sorted(product(range(-4, 5), range(-3, 4)), key=lambda step: step[0] ** 2 + step[1] ** 2)
Crash = events.CarSmashed | events.CarPiledUp
Bump = events.CarSideSwiped | events.CarShunted


def taken_hexes(match: JoyrideMatch) -> set[Hex]:
    """Those on which a car or a token must stay in sight."""
    taken = {at for token in match.tokens() for at in covered(token.at, token.side)}
    if beast := beast_node(match):  # it is drawn larger than its hex
        taken.update(within(beast.at, 1))
    return taken | match.cars_by_hex().keys()


def steer_handles(match: JoyrideMatch, seat: int) -> dict[Steer, Point]:
    """Where to click on the board for each steer: on its line, on the nearest hex that is free."""
    pose, taken, handles = match.pose(seat), taken_hexes(match), {}
    for steer, sixths in STEERS.items():
        line = (pose.steered(sixths).ahead(steps).front for steps in HANDLE_STEPS)
        if free := [at for at in line if at not in taken and at in match.track.layout]:
            handles[steer] = centre_of(free[0])
    return handles


def _leading(pose: Pose, outcome: Outcome) -> Hex:
    moved = (event for event in outcome.events if isinstance(event, events.CarMoved))
    backwards = any(event.how == "reversed" for event in moved)
    return pose.back if backwards or (outcome.total and outcome.gear == REVERSE) else pose.front


def _endings_of(forecast: Forecast) -> dict[Hex, list[Outcome]]:
    ends: dict[Hex, list[Outcome]] = defaultdict(list)
    for outcome in forecast.rolls:
        if outcome.total and not outcome.crash:
            ends[_leading(outcome.pose, outcome)].append(outcome)
    return ends


def explain_ending(forecast: Forecast, at: Hex) -> tuple[str, str] | None:
    if not (outcomes := _endings_of(forecast).get(at)):
        return None
    title = tr("Chance: {chance}", chance=percent(sum(outcome.chance for outcome in outcomes)))
    totals = listed((outcome.total for outcome in outcomes), "or")
    if any(outcome.damage for outcome in outcomes):
        return title, tr("Roll {total} and you stop here, with damage.", total=totals)
    return title, tr("Roll {total} and you stop here.", total=totals)


class ForecastMarks:
    def __init__(self, canvas: Canvas, match: JoyrideMatch, seat: int, pixel: float) -> None:
        self.canvas, self.match, self.seat, self.pixel = canvas, match, seat, pixel
        self.tags: list[Rect] = []
        """Where words stand on the board already."""
        self.sight = match.track.layout.bounds
        """Tags stay inside it."""
        self._taken = taken_hexes(match)

    def handle(self, steer: Steer, at: Point) -> None:
        angle = angle_of(self.match.pose(self.seat).steered(STEERS[steer]).facing)
        self.canvas.circle(at, 8.5, fill="#fffdf6c8", stroke=palette.SOFT_INK, width=1)
        arrow = [geometry.towards(at, angle + turn, 4.2) for turn in (110, 0, -110)]
        self.canvas.line(arrow, stroke=palette.INK, width=2)

    def trails(self, forecast: Forecast) -> None:
        """They go under the pieces."""
        start, locked, rolls = self.match.pose(self.seat), forecast.locked, forecast.rolls
        if locked:
            self._trail(start, locked, palette.GOLD)
            start = locked.pose
        if rolls:
            self._trail(start, rolls[-1], palette.WHITE, (3, 5))

    def move(self, forecast: Forecast) -> None:
        start, locked, rolls = self.match.pose(self.seat), forecast.locked, forecast.rolls
        if locked:
            self._ghosts(locked)
            badge = Rect.around(centre_of(locked.pose.back), 17, 17)
            self.canvas.picture("joyride/ui/lock", badge)
        elif rolls and rolls[0].path and rolls[0].path[0].facing != start.facing:
            self._ghost(self.seat, rolls[0].path[0])
        outcomes = [locked, *rolls] if locked else list(rolls)
        self._blasts(outcomes)
        for at, ending_there in _endings_of(forecast).items():
            self._ending(at, ending_there)
        self._collisions(outcomes, avoidable=forecast.safer_steered is not None)

    def use(self, outcome: Outcome) -> None:
        for event in outcome.events:
            if isinstance(event, events.ItemUsed):
                self._item(event)
        self._blasts([outcome])
        self._trail(self.match.pose(self.seat), outcome, palette.GOLD)
        self._ghosts(outcome)
        self._collisions([outcome])
        struck = (e for e in outcome.events if isinstance(e, events.CarDamaged | events.CarDazzled))
        for seat in sorted({event.seat for event in struck}):
            x, y = centre_of(self.match.pose(seat).front)
            words = tr("Hits you!") if seat == self.seat else tr("Hit!")
            self._tag(words, (x, y + 14 + 10 * self.pixel), palette.BAD)

    def _item(self, used: events.ItemUsed) -> None:
        item, track, at = self.match.rules.items[used.item], self.match.track, centre_of(used.at)
        self.canvas.line([centre_of(used.start), at], stroke=palette.WHITE, width=2, dash=(3, 5))
        traits = track.token_types[item.leaves].traits if item.leaves else {}
        reach = self.match.rules.explosion_reach if traits.get("fuse") else item.dazzles
        if reach is not None:
            hexes = {near for near in within(used.at, reach) if near in track.layout}
            mark_region(self.canvas, hexes, FIRE if item.leaves else palette.GOLD, 0.4)
        self.canvas.picture(item.image or "joyride/item", Rect.around(at, HEX_WIDTH, HEX_WIDTH))

    def _trail(
        self, start: Pose, outcome: Outcome, colour: str, dash: tuple[float, float] | None = None
    ) -> None:
        if not outcome.path:
            return
        steered = outcome.path[0].back == start.back
        poses = outcome.path if steered else (start, *outcome.path)
        points = [centre_of(_leading(pose, outcome)) for pose in poses]
        self.canvas.line(points, stroke=palette.faded(palette.INK, 0.7), width=5.4)
        self.canvas.line(points, stroke=colour, width=3, dash=dash)

    def _ghost(self, seat: int, pose: Pose) -> None:
        mark_region(self.canvas, pose.hexes, palette.WHITE, 0.45, 1.6)
        replace(car_at(self.match, seat, pose), opacity=0.6).paint(self.canvas)

    def _ghosts(self, outcome: Outcome) -> None:
        """Each car that would move, where it would stop."""
        moved = (event for event in outcome.events if isinstance(event, events.CarMoved))
        for seat, event in {event.seat: event for event in moved}.items():
            self._ghost(seat, Pose.between(event.back, event.front))

    def _blasts(self, outcomes: Sequence[Outcome]) -> None:
        blasts = (e for each in outcomes for e in each.events if isinstance(e, events.Exploded))
        mark_region(self.canvas, {at for blast in blasts for at in blast.hexes}, FIRE, 0.4)

    def _ending(self, at: Hex, outcomes: Sequence[Outcome]) -> None:
        canvas, (x, y), lair = self.canvas, centre_of(at), beast_platform(self.match)
        hurt = any(outcome.damage for outcome in outcomes)
        hunted = lair and any(not lair.reach.isdisjoint(each.pose.hexes) for each in outcomes)
        gate = any(outcome.gates for outcome in outcomes)
        rim, width = (palette.GOLD, 2.6) if gate else (palette.WHITE, 1.2)
        fill = HURT if hurt or hunted else SAFE
        chance = whole_percent(sum(outcome.chance for outcome in outcomes))
        if at in self._taken:  # only a rim, and the figure at its foot
            canvas.polygon(corners_of(at, 0.98), stroke=rim, width=3.6)
            canvas.polygon(corners_of(at, 0.98), stroke=fill, width=2)
            canvas.box(Rect.around((x, y - 12.5), 20, 9.5), fill=fill, rounding=4)
            canvas.label(f"{chance}%", (x, y - 12.5), 8, palette.WHITE)
            return
        canvas.polygon(corners_of(at, 0.98), fill=fill, stroke=rim, width=width)
        canvas.label(str(chance), (x, y + 2), 13 if chance < 100 else 11, palette.WHITE)
        if hurt or hunted:
            image = "joyride/ui/crash" if hurt else "joyride/ui/control"
            canvas.picture(image, Rect.around((x, y - 9), 11, 11))
        else:
            canvas.label("%", (x, y - 7.5), 7.5, palette.WHITE)

    def _collisions(self, outcomes: Sequence[Outcome], avoidable: bool = False) -> None:
        bumps = {e.at for each in outcomes for e in each.events if isinstance(e, Bump)}
        for x, y in map(centre_of, sorted(bumps)):
            self.canvas.picture("joyride/ui/crash", Rect.around((x + 8, y + 10), 13, 13))
        crashes: dict[str, list[tuple[Outcome, Point]]] = defaultdict(list)
        for outcome in outcomes:
            own = (e for e in outcome.events if isinstance(e, Crash) and e.seat == self.seat)
            if outcome.crash and (crash := next(own, None)):
                stop = centre_of(_leading(outcome.pose, outcome))
                at = geometry.between(stop, centre_of(crash.at), 0.9)
                crashes[outcome.crash].append((outcome, at))
        for row, (kind, found) in enumerate(crashes.items()):
            for at_point in dict.fromkeys(at for _, at in found):
                self.canvas.picture("joyride/ui/crash", Rect.around(at_point, 26, 26))
            chance = percent(sum(outcome.chance for outcome, _ in found))
            smash, pile_up = (
                tr("Smash {chance}", chance=chance),
                tr("Pile-Up {chance}", chance=chance),
            )
            outcome, (x, y) = found[0]
            # On the side away from the car, clear of the chances along its way.
            away = -1 if y < centre_of(_leading(outcome.pose, outcome))[1] - 1 else 1
            at = (x, y + away * (14 + (10 + 21 * row) * self.pixel))
            words = smash if kind == "smash" else pile_up
            if avoidable:
                self._tag(tr("{crash} unless you steer again", crash=words), at, HURT)
            else:
                self._tag(words, at, palette.BAD)

    def _tag(self, words: str, at: Point, fill: str) -> None:
        """It slides aside, if it must, from cars, tokens, the arrows and other tags."""
        near = (point for point in map(centre_of, self._taken) if math.dist(point, at) < 200)
        sights = [*near, *steer_handles(self.match, self.seat).values()]

        def hides_something(box: Rect) -> bool:
            grown = (other.inset(-box.width / 2, -box.height / 2) for other in self.tags)
            on_a_tag = any(other.contains(box.centre) for other in grown)
            return on_a_tag or any(map(box.inset(-8).contains, sights))

        places = ((at[0] + x * HEX_WIDTH, at[1] + y * HEX_WIDTH) for x, y in SLIDES)
        boxes = [tag_box(words, place, self.pixel, self.sight) for place in places]
        self.tags.append(next(filterfalse(hides_something, boxes), boxes[0]))
        tag(self.canvas, words, self.tags[-1], fill, self.pixel)
