"""The rules of Grand Prix: place obstacles, choose cards in secret, reveal and drive."""

from collections.abc import Sequence
from functools import lru_cache
from statistics import fmean
from typing import Any

from game.api import Action, Chance, Event, Match, Node, Start, TokenType, Track, listed, tr
from game.api.grand_prix import events
from game.rulesets.grand_prix.actions import DriveTo, Place, Play
from game.rulesets.grand_prix.driving import drive, driving_order
from game.rulesets.grand_prix.face import Face
from game.rulesets.grand_prix.obstacles import legal_squares, obstacles_in, why_no_obstacle
from game.rulesets.grand_prix.roads import Way
from game.rulesets.grand_prix.squares import is_plain
from game.rulesets.grand_prix.state import MISSES, Driving, GrandPrixState, car_of
from game.rulesets.grand_prix.statistics import statistics_of
from game.rulesets.grand_prix.traffic import Traffic

FACE_DOWN = 0
"""What others see of a chosen card."""


# Actions and events are frozen and recur, and finding one is far cheaper than making it.
_reused = lru_cache(maxsize=4096)
_play, _chosen = _reused(Play), _reused(events.CardChosen)
_revealed, _moved = _reused(events.CardsRevealed), _reused(events.CarMoved)
_blocked, _bumped = _reused(events.CarBlocked), _reused(events.CarBumped)


@_reused
def _undecided(chosen: tuple[int | None, ...]) -> tuple[int, ...]:
    return tuple(seat for seat, card in enumerate(chosen) if card is None)


def _cars(track: Track) -> dict[str, TokenType]:
    return {id: TokenType(name=r.name, look=r.car_look()) for id, r in track.racers.items()}


class GrandPrix(Match[GrandPrixState]):
    before_signals = (events.BeforeMove,)

    @classmethod
    def prepare(cls, track: Track, start: Start) -> GrandPrixState:
        squares = start.setup and start.setup.squares
        adds_obstacles = track.options.obstacles != "preset" and not squares
        state = GrandPrixState(
            **start.basics(track),
            hands=[sorted(track.rules.cards) for _ in start.racers],
            chosen=[None for _ in start.racers],
            unplaced=list(track.rules.movable_obstacles) if adds_obstacles else [],
        )
        state.first = state.placer = start.order[0] if start.order else 0
        for seat, racer in enumerate(start.racers):
            template = track.derived(_cars)[racer]
            state.scene.add(Node(car_of(seat), "car", template, squares[seat] if squares else 0))
        return state

    def begin(self) -> None:
        while self.state.unplaced and self.track.options.obstacles == "random":
            self._place(self.state.chance.choice(self.placeable()), None)

    @property
    def squares(self) -> list[int]:
        nodes = self.state.scene.nodes
        return [nodes[car_of(seat)].at for seat in self.seats]

    @property
    def obstacles(self) -> dict[int, str]:
        return obstacles_in(self.state.scene)

    @property
    def last_square(self) -> int:
        """The finish line lies after it."""
        return int(self.track.layout.map.squares)

    @property
    def is_plain(self) -> bool:
        return not self.signals.handlers and self.track.derived(is_plain)

    @property
    def ways(self) -> dict[int, Way]:
        """By their last squares, those that a driver at a fork must choose from."""
        driving = self.state.driving
        return Traffic(self).ways(driving) if driving and driving.lined_up else {}

    def misses(self, seat: int) -> int:
        return int(self.state.scene[car_of(seat)].props.get(MISSES, 0))

    def face(self) -> Face:
        return Face(self)

    def starting_order(self) -> list[int]:
        return [*self.seats[self.state.first :], *self.seats[: self.state.first]]

    def placeable(self) -> list[int]:
        return legal_squares(self.track, self.obstacles, len(self.state.unplaced))

    def deciding(self) -> Sequence[int]:
        state = self.state
        if state.unplaced:
            return (state.placer,)
        if state.winners:
            return ()
        if state.driving:
            return state.driving.lined_up[:1]
        return _undecided(tuple(state.chosen))

    def legal_actions(self, seat: int) -> Sequence[Action]:
        if self.state.unplaced:
            return [Place(square) for square in self.placeable()]
        if self.state.driving:
            return list(map(DriveTo, self.ways))
        return list(map(_play, self.state.hands[seat]))

    def random_action(self, seat: int, chance: Chance) -> Action:
        if self.state.unplaced:
            return Place(chance.choice(self.placeable()))
        if self.state.driving:
            return chance.choice(self.legal_actions(seat))
        return _play(chance.choice(self.state.hands[seat]))

    def refusal(self, seat: int, action: Action) -> str | None:
        hand = self.state.hands[seat]
        if self.state.unplaced:
            if isinstance(action, Place):
                return self._why_not(action.square)
            return tr("The obstacles must be placed first.")
        if self.state.driving:
            if isinstance(action, DriveTo) and action.square in self.ways:
                return None
            squares = listed(self.ways, tr("or"))
            return tr("The road forks: drive to square {squares}.", squares=squares)
        if not isinstance(action, Play):
            return tr("Choose a card now.")
        if action.card not in hand:
            return tr(
                "Card {card} is not in this hand, which holds {hand}.",
                card=action.card,
                hand=listed(hand),
            )
        return None

    def _why_not(self, square: int) -> str | None:
        if square in self.placeable():
            return None
        reason = why_no_obstacle(self.track, self.obstacles, square)
        return reason or tr("That would leave no room for the other obstacles.")

    def apply(self, seat: int, action: Action) -> None:
        state = self.state
        if isinstance(action, Play):
            state.chosen[seat] = action.card
            self.emit(_chosen(seat))
            if None not in state.chosen:
                self._play_round([card or 0 for card in state.chosen])
        elif isinstance(action, Place):
            self._place(action.square, seat)
            state.placer = (seat + 1) % len(self.seats)
        elif isinstance(action, DriveTo) and state.driving:
            Traffic(self).drive(state.driving, self.ways[action.square])
            self.carry_on()

    def _place(self, square: int, seat: int | None) -> None:
        node = self.state.scene.add(self.track.node(self.state.unplaced.pop(0), square))
        self.emit(events.ObstaclePlaced(node.name, node.type, square, seat))

    def _play_round(self, cards: list[int]) -> None:
        state = self.state
        state.chosen = [None] * len(cards)
        for hand, card in zip(state.hands, cards, strict=True):
            hand.remove(card)
        self.emit(_revealed(tuple(cards)))
        if self.is_plain:
            self._end_round(self._drive_plainly(cards))
        else:
            state.driving = Driving(cards, self.starting_order())
            self.carry_on()

    def carry_on(self) -> None:
        if self.state.driving and Traffic(self).drive_round(self.state.driving):
            self.state.driving = None
            self._end_round([self.progress(seat) for seat in self.seats])

    def _end_round(self, progress: Sequence[float]) -> None:
        state = self.state
        if max(progress) > self.last_square:
            self.declare_winners(progress.index(max(progress)))
            return
        state.round += 1
        if not state.hands[0]:
            state.hands = [sorted(self.track.rules.cards) for _ in progress]
            self.emit(events.HandsReturned())

    def _drive_plainly(self, cards: list[int]) -> list[int]:
        """The whole round at once, as nobody chooses and nothing listens. Returns the squares."""
        state, emit = self.state, self.emit
        cars = [state.scene.nodes[name] for name in map(car_of, range(len(cards)))]
        squares, obstacles = [car.at for car in cars], obstacles_in(state.scene)
        for card in sorted(set(cards)):
            for seat in driving_order(squares, cards, card, state.first):
                start, target = squares[seat], squares[seat] + card
                if target in obstacles:
                    emit(_blocked(obstacles[target], seat, start, target))
                    continue
                pushed = drive(squares, seat, target, obstacles)
                cars[seat].at = target
                emit(_moved(cars[seat].name, seat, start, target))
                if pushed is not None:
                    cars[pushed].at = squares[pushed]
                    emit(_bumped(cars[pushed].name, pushed, seat, target, squares[pushed]))
        return squares

    def move_node(self, name: str, at: int) -> bool:
        layout = self.track.layout
        if (
            layout.progress(at) > self.last_square
            or at in self.obstacles
            or (at and at in self.squares)
        ):
            return False
        return super().move_node(name, at)

    def hide_from(self, seat: int) -> None:
        chosen = self.state.chosen
        self.state.chosen = [card if other == seat else None for other, card in enumerate(chosen)]

    def conceal_from(self, seat: int | None) -> None:
        self.state.chosen = [
            card if card is None or other == seat else FACE_DOWN
            for other, card in enumerate(self.state.chosen)
        ]

    def progress(self, seat: int) -> float:
        progress: float = self.track.layout.progress(self.state.scene[car_of(seat)].at)
        return progress

    def statistics(self, events: Sequence[Event]) -> dict[str, list[int]]:
        return statistics_of(events, self.seats)

    def outlook(self, seat: int) -> float:
        """A missed turn costs about a card."""
        misses = list(map(self.misses, self.seats))
        more = misses.pop(seat) - fmean(misses or [0])
        return super().outlook(seat) - more * fmean(self.track.rules.cards)

    def summary(self) -> dict[str, Any]:
        summary = {
            "squares": self.squares,
            "round": self.state.round,
            "hands": [list(hand) for hand in self.state.hands],
            "obstacles": sorted(self.obstacles),
        }
        if self.is_plain:
            return summary
        return {**summary, "misses": list(map(self.misses, self.seats)), "ways": list(self.ways)}
