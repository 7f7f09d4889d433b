"""Shows a script's question in any ruleset's view: its words as the prompt, buttons as the tray."""

import math
from collections.abc import Callable, Sequence
from functools import cache, partial
from typing import Any

from game.engine.geometry import Point, Rect
from game.engine.rules.actions import Action, Answer
from game.engine.rules.questions import Question, open_question
from game.view.hint import HintReason
from game.view.hud import Hud
from game.view.match_view import MatchView, Pictogram
from game.words import tr

MOST_IN_A_ROW, WIDEST, HIGHEST, GAP = 4, 300, 60, 12
# While a question is open, the ruleset's view draws as if nobody were acting, and gets no input.
DRAWING = ("draw_seat", "mark_board", "mark_pieces", "explain", "heading", "status", "seat_order")
INPUT = ("on_press", "on_drag", "on_release", "on_click", "on_scroll", "on_key", "is_secret")


class _Questions(MatchView[Any]):
    @property
    def _asked(self) -> Question | None:
        return None if self.acting is None else open_question(self.match)

    def prompt(self, seat: int) -> str:
        asked = open_question(self.match)
        return tr(asked.text) if asked else super().prompt(seat)  # type: ignore[safe-super]

    def advice(self, action: Action) -> str:
        if isinstance(action, Answer) and (asked := open_question(self.match)):
            return tr(asked.options[action.option])
        return super().advice(action)

    def hint_reason(self, action: Action) -> HintReason | None:
        return None if open_question(self.match) else super().hint_reason(action)

    def picture_prompt(self, seat: int) -> Sequence[Pictogram]:
        return () if open_question(self.match) else super().picture_prompt(seat)

    def decision_points(self, seat: int) -> Sequence[Point]:
        return () if open_question(self.match) else super().decision_points(seat)

    def follow_up(self, seat: int) -> Action | None:
        return None if open_question(self.match) else super().follow_up(seat)

    def moves_while_waiting(self) -> bool:
        return not open_question(self.match) and super().moves_while_waiting()

    def draw_tray(self, hud: Hud, box: Rect) -> None:
        if (asked := self._asked) is None:
            super().draw_tray(hud, box)  # type: ignore[safe-super]
            return
        cells = _cells(box, len(asked.options))
        for number, ((answer, label), cell) in enumerate(
            zip(asked.options.items(), cells, strict=False), 1
        ):
            give, key = partial(self.submit, Answer(answer)), str(number) if number < 10 else None
            hud.button(f"answer-{answer}", tr(label), cell, give, primary=number == 1, key=key)


def _cells(box: Rect, count: int) -> list[Rect]:
    rows = 1 if count <= MOST_IN_A_ROW else 2
    columns = math.ceil(count / rows)
    width = min(box.width, columns * (WIDEST + GAP))
    room = Rect.around(box.centre, width, min(box.height, rows * (HIGHEST + GAP) - GAP))
    return [cell for row in room.rows(rows, GAP) for cell in row.columns(columns, GAP)]


def _idle(kind: Any, name: str) -> Callable[..., Any]:
    def draw(view: _Questions, *arguments: Any, **keys: Any) -> Any:
        acting = view.acting
        if view._asked is None:
            return getattr(kind, name)(view, *arguments, **keys)
        view.acting = None
        try:
            return getattr(kind, name)(view, *arguments, **keys)
        finally:
            view.acting = acting

    return draw


def _deaf(kind: Any, name: str) -> Callable[..., Any]:
    def take(view: _Questions, *arguments: Any, **keys: Any) -> Any:
        return False if open_question(view.match) else getattr(kind, name)(view, *arguments, **keys)

    return take


@cache
def with_questions(kind: Any) -> Any:
    methods: dict[str, Any] = {name: _idle(kind, name) for name in DRAWING}
    methods |= {name: _deaf(kind, name) for name in INPUT}
    return type(kind)(kind.__name__, (_Questions, kind), {**methods, "__module__": kind.__module__})
