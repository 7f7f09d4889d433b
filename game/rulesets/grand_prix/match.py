"""The rules of Grand Prix: place obstacles, choose cards in secret, reveal and drive."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Any

from game.api import Action, Chance, Match, Node, Start, State, TokenType, Track, listed, tr
from game.rulesets.grand_prix import events
from game.rulesets.grand_prix.actions import Place, Play
from game.rulesets.grand_prix.driving import drive, driving_order
from game.rulesets.grand_prix.obstacles import legal_squares, obstacles_in, open_squares

FACE_DOWN = 0
"""What others see of a chosen card."""


@dataclass(kw_only=True)
class GrandPrixState(State):
    hands: list[list[int]]
    """A chosen card stays in its hand until the reveal."""
    chosen: list[int | None]
    unplaced: list[str]
    placer: int = 0


@cache
def car_of(seat: int) -> str:
    return f"car-{seat}"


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

    def placeable(self) -> list[int]:
        return legal_squares(self.track, self.obstacles, len(self.state.unplaced))

    def deciding(self) -> Sequence[int]:
        state = self.state
        if state.unplaced:
            return (state.placer,)
        if state.winners:
            return ()
        return _undecided(tuple(state.chosen))

    def legal_actions(self, seat: int) -> Sequence[Action]:
        if self.state.unplaced:
            return [Place(square) for square in self.placeable()]
        return list(map(_play, self.state.hands[seat]))

    def random_action(self, seat: int, chance: Chance) -> Action:
        if self.state.unplaced:
            return Place(chance.choice(self.placeable()))
        return _play(chance.choice(self.state.hands[seat]))

    def refusal(self, seat: int, action: Action) -> str | None:
        hand = self.state.hands[seat]
        if self.state.unplaced:
            if isinstance(action, Place):
                return self._why_not(action.square)
            return tr("The obstacles must be placed first.")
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
        if not 1 <= square <= self.last_square:
            return tr("An obstacle goes between the start and the finish line.")
        if square not in open_squares(self.track, self.obstacles):
            return tr("That is too close to another obstacle.")
        return tr("That would leave no room for the other obstacles.")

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

    def _place(self, square: int, seat: int | None) -> None:
        node = self.state.scene.add(self.track.node(self.state.unplaced.pop(0), square))
        self.emit(events.ObstaclePlaced(node.name, node.type, square, seat))

    def _play_round(self, cards: list[int]) -> None:
        state = self.state
        state.chosen = [None] * len(cards)
        for hand, card in zip(state.hands, cards, strict=True):
            hand.remove(card)
        self.emit(_revealed(tuple(cards)))
        squares, obstacles = self.squares, self.obstacles
        for card in sorted(set(cards)):
            for seat in driving_order(squares, cards, card):
                self._drive(seat, card, squares, obstacles)
                if self.signals.handlers:  # a script may have moved something
                    squares, obstacles = self.squares, self.obstacles
        if max(squares) > self.last_square:
            self.declare_winners(squares.index(max(squares)))
            return
        state.round += 1
        if not state.hands[0]:
            state.hands = [sorted(self.track.rules.cards) for _ in cards]
            self.emit(events.HandsReturned())

    def _drive(self, seat: int, card: int, squares: list[int], obstacles: dict[int, str]) -> None:
        start, target = squares[seat], squares[seat] + card
        if target in obstacles:
            self.emit(_blocked(obstacles[target], seat, start, target))
            return
        pushed = drive(squares, seat, target, obstacles)
        nodes = self.state.scene.nodes
        nodes[car_of(seat)].at = target
        if pushed is not None:
            nodes[car_of(pushed)].at = squares[pushed]
        self.emit(_moved(car_of(seat), seat, start, target))
        if pushed is not None:
            self.emit(_bumped(car_of(pushed), pushed, seat, target, squares[pushed]))

    def move_node(self, name: str, at: int) -> bool:
        # Past the line, a car that has yet to drive could leave the run-off.
        if at > self.last_square or at in self.obstacles or (at and at in self.squares):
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
        return self.squares[seat]

    def summary(self) -> dict[str, Any]:
        return {
            "squares": self.squares,
            "round": self.state.round,
            "hands": [list(hand) for hand in self.state.hands],
            "obstacles": sorted(self.obstacles),
        }
