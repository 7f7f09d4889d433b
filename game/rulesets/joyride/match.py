"""A race of Joyride, as the engine sees it."""

from collections.abc import Sequence
from itertools import islice
from typing import Any

from game.api import Action, Event, Side, Start, Track
from game.api.hex import Hex, covered
from game.api.joyride import BeforeDamage, BeforeMove
from game.rulesets.joyride.face import Face
from game.rulesets.joyride.hazards.beast import beast_node, beast_platform, reshaping
from game.rulesets.joyride.hazards.platforms import platform_at
from game.rulesets.joyride.model.pose import Pose
from game.rulesets.joyride.model.race import Race
from game.rulesets.joyride.model.state import JoyrideState
from game.rulesets.joyride.model.steps import Choice, Driving, ForcedMove, Routine
from game.rulesets.joyride.movement.driving import drive
from game.rulesets.joyride.movement.entering import put_car
from game.rulesets.joyride.movement.routes import routes_of
from game.rulesets.joyride.outlook import worth_of
from game.rulesets.joyride.statistics import statistics_of
from game.rulesets.joyride.turn import choices, refusals
from game.rulesets.joyride.turn.preparation import prepare
from game.rulesets.joyride.turn.rounds import begin_race, carry_out


class JoyrideMatch(Race):
    records_each_event = True
    before_signals = (BeforeMove, BeforeDamage)

    @classmethod
    def prepare(cls, track: Track, start: Start) -> JoyrideState:
        return prepare(track, start)

    def begin(self) -> None:
        begin_race(self)
        self.run_on()

    @property
    def asking(self) -> choices.Asking:
        """The choice that an unfinished race waits for."""
        step = self.step
        assert isinstance(step, Choice | ForcedMove)
        return step

    def deciding(self) -> Sequence[int]:
        return () if self.finished else (self.asking.seat,)

    def legal_actions(self, seat: int) -> Sequence[Action]:
        return list(choices.options(self, self.asking))

    def refusal(self, seat: int, action: Action) -> str | None:
        action = refusals.as_listed(self, action)
        if action in choices.options(self, self.asking):
            return None
        return refusals.why_not(self, self.asking, action)

    def apply(self, seat: int, action: Action) -> None:
        if not self.is_moving:
            self.state.slid.clear()
        choices.answer(self, self.asking, refusals.as_listed(self, action))
        self.run_on()

    def carry_on(self) -> None:
        self.run_on()

    def face(self) -> Face:
        return Face(self)

    def run_on(self, *, asking: bool = True) -> None:
        """Take pending steps until someone must decide. A preview leaves out the choices."""
        state = self.state
        while state.first_home is None:
            if state.after_move and not self.is_moving:
                self.push(*state.after_move)
                state.after_move.clear()
            step = self.step
            if step is None or (asking and state.scene.props and self.question):
                return
            if isinstance(step, Driving):
                state.pending.pop()
                drive(self, step)
            elif isinstance(step, Routine):
                state.pending.pop()
                carry_out(self, step)
            elif not asking or choices.is_moot(self, step):
                state.pending.pop()
            elif len(options := list(islice(choices.options(self, step), 2))) > 1:
                return
            elif options:
                choices.answer(self, step, options[0])
            else:
                choices.skip(self, step)
        state.pending.clear()
        state.after_move.clear()
        self.declare_winners(*self.team_of(state.first_home))

    def put_car(self, seat: int, front: Hex, facing: Side) -> bool:
        """Set a car down, if there is room, as a teleporter would. It takes no gate and meets no
        token there, and goes on with any move that it was making."""
        pose = Pose.with_front(front, facing)
        fits = self.is_placed(seat) and self.has_room_for(seat, pose)
        if fits:
            put_car(self, seat, pose, "placed")
        return fits

    def move_node(self, name: str, at: Any) -> bool:
        """For a car, `at` is the hex for its front. The beast needs a platform, and any other
        token needs open ground with no car on it."""
        node, to = self.state.scene[name], (at[0], at[1])
        if (seat := self.seat_of(node)) is not None:
            return self.put_car(seat, to, self.pose(seat).facing)
        if node.trait("beast"):
            return platform_at(self.board, to) is not None and super().move_node(name, to)
        trial, parts = self.copy(), self.parts_of(name)
        trial.state.scene[name].at = to
        own = {at for part in parts for at in covered(part.at, part.side)}
        free = (self.board.open | own) - self.cars_by_hex().keys()
        needed = {at for part in trial.parts_of(name) for at in covered(part.at, part.side)}
        if any(map(self.holds_a_car, parts)) or not free.issuperset(needed):
            return False
        with reshaping(self):
            return super().move_node(name, to)

    def starting_order(self) -> Sequence[int]:
        return list(self.state.initiative)

    def hide_from(self, seat: int) -> None:
        self.state.supply.sort()
        self.state.chance.shuffle(self.state.supply)

    def progress(self, seat: int) -> float:
        """Gates taken, and a fraction that grows as the next comes nearer."""
        car = self.car(seat)
        if not self.is_placed(seat):
            return 0.0
        routes = routes_of(self.board)
        cost = routes.field(car.checkpoints)[routes.index(self.pose(seat))]
        return car.laps * len(self.course.gates) + car.checkpoints + 100 / (101 + cost)

    def statistics(self, events: Sequence[Event]) -> dict[str, list[int]]:
        rules = self.track.rules
        return statistics_of(events, self.seats, min(rules.start_gear, rules.top_gear))

    def outlook(self, seat: int) -> float:
        team = self.team_of(seat)
        rivals = [worth_of(self, other) for other in self.seats if other not in team]
        return worth_of(self, seat) - sum(rivals) / max(1, len(rivals))

    def _waiting_for(self) -> tuple[int | None, str | None]:
        if self.finished:
            return None, None
        if question := self.question:
            return question.seat, "question"
        return self.asking.seat, self.asking.kind

    def summary(self) -> dict[str, Any]:
        state, cars = self.state, self.state.cars
        poses = [self.pose(seat) if self.is_placed(seat) else None for seat in self.seats]
        beast, platform = beast_node(self), beast_platform(self)
        tokens: dict[str, list[list[int]]] = {}
        for token in sorted(self.tokens(), key=lambda token: (token.type, token.at)):
            if token is not beast:
                tokens.setdefault(token.type, []).append(list(token.at))
        seat, choice = self._waiting_for()
        return {
            "round": state.round,
            "seat": seat,
            "choice": choice,
            "initiative": list(state.initiative),
            "fronts": [list(pose.front) if pose else None for pose in poses],
            "facings": [pose.facing if pose else None for pose in poses],
            "gears": [car.gear for car in cars],
            "dice": [list(car.dice) for car in cars],
            "items": [list(car.items) for car in cars],
            "damage": [car.damage for car in cars],
            "lost": [list(car.lost) for car in cars],
            "spent": [list(car.spent) for car in cars],
            "turns_to_skip": [car.turns_to_skip for car in cars],
            "checkpoints": [car.checkpoints for car in cars],
            "laps": [car.laps for car in cars],
            "tokens": tokens,
            "supply": len(state.supply),
            "used": sorted(state.used),
            "lava_tiles": state.lava_tiles,
            "beast": list(beast.at) if beast else None,
            "platform": len(platform.hexes) if platform else 0,
            "control": state.control if beast else None,
        }
