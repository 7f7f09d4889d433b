"""A script's questions to a seat, in a match of any ruleset."""

from collections.abc import Callable, Sequence
from functools import cache, partial
from typing import TYPE_CHECKING, Any, NamedTuple, TypeAlias

from game.engine.rules.actions import Action, Answer
from game.engine.rules.chance import Chance
from game.engine.rules.events import QuestionAnswered, QuestionAsked
from game.engine.rules.ruleset import Bot
from game.words import listed, tr

# The key, in the scene's `props`, of the open questions. They are saved and undone with it.
OPEN = "script questions"
MOST_IN_A_TRIAL = 50
# A match names this module, so this module cannot name the class of matches in return.
if TYPE_CHECKING:
    _Rules: TypeAlias = Any
else:
    _Rules = object


class Question(NamedTuple):
    seat: int
    text: str
    options: dict[str, str]
    """Each answer, and the words on its button."""


def pose_question(match: Any, question: Question, script: str, return_to: dict[str, Any]) -> None:
    """`return_to` is whatever the script needs to take the answer, as JSON."""
    seat, text, options = question
    pairs = [[answer, str(label)] for answer, label in options.items()]
    written = {"seat": seat, "text": str(text), "options": pairs, "script": script}
    match.state.scene.props.setdefault(OPEN, []).append({**written, "return_to": return_to})
    match.emit(QuestionAsked(seat, text))


def open_question(match: Any) -> Question | None:
    """The engine asks this, since a mod's match may mean something else by `question`."""
    written = match.state.scene.props.get(OPEN)
    if not written or match.state.winners:
        return None
    return Question(written[0]["seat"], written[0]["text"], dict(written[0]["options"]))


class _Asking(_Rules):  # type: ignore[misc]
    """Laid over a ruleset's match. The rules, while they run, see only their own decisions."""

    _running = False

    @property
    def _waiting(self) -> Question | None:
        return None if self._running else open_question(self)

    def deciding(self) -> Sequence[int]:
        return (asked.seat,) if (asked := self._waiting) else super().deciding()

    def legal_actions(self, seat: int) -> Sequence[Action]:
        asked = self._waiting
        return list(map(Answer, asked.options)) if asked else super().legal_actions(seat)

    def random_action(self, seat: int, chance: Chance) -> Action:
        if self._waiting:
            return chance.choice(self.legal_actions(seat))
        action: Action = super().random_action(seat, chance)
        return action

    def refusal(self, seat: int, action: Action) -> str | None:
        if (asked := self._waiting) is None:
            if isinstance(action, Answer):
                return tr("Nothing has been asked.")
            reason: str | None = super().refusal(seat, action)
            return reason
        if isinstance(action, Answer) and action.option in asked.options:
            return None
        answers = listed((f'"{answer}"' for answer in asked.options), "or")
        return tr("{question} Answer {answers}.", question=asked.text, answers=answers)

    def summary(self) -> dict[str, Any]:
        asked, summary = open_question(self), super().summary()
        return {**summary, "question": asked._asdict()} if asked else dict(summary)

    def begin(self) -> None:
        self._run(super().begin)

    def apply(self, seat: int, action: Action) -> None:
        if not isinstance(action, Answer):
            self._run(partial(super().apply, seat, action))
        else:
            self._run(partial(self._take_answer, action.option))
        if self._answers_itself and not self._running:
            self._answer_all()

    def copy(self) -> Any:
        twin = super().copy()
        twin._running, twin._signals_heard = False, 0
        return twin

    def _run(self, rules: Callable[[], None]) -> None:
        was, self._running = self._running, True
        if not was:
            self._signals_heard = 0
        try:
            rules()
        finally:
            self._running = was

    def _take_answer(self, answer: str) -> None:
        props = self.state.scene.props
        written = props[OPEN].pop(0)
        seat, options = written["seat"], dict(written["options"])
        if not props[OPEN]:
            del props[OPEN]
        self.emit(QuestionAnswered(seat, answer, options[answer]))
        if kind := self.track.scripts.get(written["script"]):
            kind._take_answer(written["script"], self, written["return_to"], seat, answer)
        if not (open_question(self) or self.finished):
            self.carry_on()

    def _answer_all(self) -> None:
        for _ in range(MOST_IN_A_TRIAL):
            if open_question(self) is None:
                return
            self._run(partial(self._take_answer, self._answers_itself(self)))


@cache
def able_to_ask(kind: Any) -> Any:
    """The class for a match with scripts. One with none pays nothing for questions."""
    if issubclass(kind, _Asking):
        return kind
    # A match can change to this class only if its first base is laid out like the match's own.
    first = type(kind)(kind.__name__, (kind,), {})
    return type(kind)(kind.__name__, (first, _Asking, kind), {"__module__": kind.__module__})


def best_answer(match: Any) -> str:
    """The one that leaves the asked seat best off; of equals, the first."""
    asked = open_question(match)
    assert asked is not None
    seat, _, options = asked

    def outlook_after(answer: str) -> float:
        trial = match.copy()
        trial.recording, trial._answers_itself = False, _first_answer
        trial.apply(seat, Answer(answer))
        return float(trial.outlook(seat))

    return str(max(options, key=outlook_after))


def _first_answer(match: Any) -> str:
    return str(match.state.scene.props[OPEN][0]["options"][0][0])


def answering(bot: Bot) -> Bot:
    """The bot, with questions answered for it: those put to it, and those in its trials."""

    def decide(view: Any, seat: int, chance: Chance) -> Action:
        if open_question(view):
            return Answer(best_answer(view))
        view._answers_itself = best_answer
        return bot(view, seat, chance)

    return decide
