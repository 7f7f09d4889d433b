"""The rules: a car repeats its last move, give or take one square."""

from dataclasses import dataclass
from typing import Any

from game.api import Action, Event, Match, Node, Point, Start, State, TokenType, Track, geometry

from .course import NUDGES, Course

Speed = tuple[int, int]


@dataclass(frozen=True)
class Steer(Action):
    verb = "steer"
    by: Speed


@dataclass(frozen=True)
class CarDrove(Event):
    node: str
    seat: int
    start: Point
    end: Point


@dataclass(frozen=True)
class CarCrashed(Event):
    mishap = "crash"
    node: str
    seat: int
    at: Point


@dataclass
class Car:
    trail: list[Point]
    speed: Speed = (0, 0)
    passed: int = 0
    finish: float | None = None
    """How far into its move it crossed the finish line."""


@dataclass(kw_only=True)
class RaceState(State):
    cars: list[Car]
    seat: int = 0


class Race(Match[RaceState]):
    @classmethod
    def prepare(cls, track: Track, start: Start) -> RaceState:
        state, course = RaceState(**start.basics(track), cars=[]), track.derived(Course)
        for seat, id in enumerate(start.racers):
            racer, at = track.racers[id], course.places[seat]
            facing = geometry.bearing(at, geometry.between(*course.lines[0], 0.5))
            look = racer.car_look().model_copy(update={"size": (course.grid * 1.6, course.grid)})
            kind = TokenType(name=racer.name, look=look)
            state.scene.add(Node(f"car-{seat}", "car", kind, at, round(facing / 90) * 90))
            state.cars.append(Car([at]))
        return state

    @property
    def course(self) -> Course:
        return self.track.derived(Course)

    def car(self, seat: int) -> Node:
        return self.state.scene[f"car-{seat}"]

    def deciding(self) -> list[int]:
        return [] if self.finished else [self.state.seat]

    def legal_actions(self, seat: int) -> list[Action]:
        slicks = [self.course.snap(token.at) for token in self.state.scene.with_trait("slippery")]
        sliding = self.car(seat).at in slicks and any(self.state.cars[seat].speed)
        return [Steer((0, 0))] if sliding else [Steer(by) for by in NUDGES]

    def aim(self, seat: int, by: Speed) -> tuple[Point, Speed, bool]:
        """Where steering leads, at what speed, and whether it gets there."""
        at, (x, y) = self.car(seat).at, self.state.cars[seat].speed
        end = self.course.step(at, speed := (x + by[0], y + by[1]))
        taken = any(self.car(other).at == end for other in self.seats if other != seat)
        return end, speed, self.course.is_clear(at, end) and not taken

    def apply(self, seat: int, action: Any) -> None:
        state, course = self.state, self.course
        car, node, start = state.cars[seat], self.car(seat), self.car(seat).at
        end, car.speed, safe = self.aim(seat, action.by)
        if safe:
            car.passed, when = course.passing(start, end, car.passed)
            car.finish = when if car.passed >= len(course.lines) * (self.track.laps or 1) else None
            car.trail.append(end)
            node.at, node.angle = end, geometry.bearing(start, end) if start != end else node.angle
            self.emit(CarDrove(node.name, seat, start, end))
        else:
            car.speed = (0, 0)
            self.emit(CarCrashed(node.name, seat, start))
        state.seat = (seat + 1) % len(state.cars)
        home = {seat: car.finish for seat, car in enumerate(state.cars) if car.finish is not None}
        if state.seat == 0 and home:
            self.declare_winners(*(seat for seat in home if home[seat] == min(home.values())))
        elif state.seat == 0:
            state.round += 1

    def progress(self, seat: int) -> float:
        return self.course.score(self.car(seat).at, self.state.cars[seat].passed)

    def summary(self) -> dict[str, Any]:
        speeds = [car.speed for car in self.state.cars]
        return {"cars": [self.car(seat).at for seat in self.seats], "speeds": speeds}
