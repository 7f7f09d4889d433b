"""Runs a challenge at a human pace: plays the fixed moves, judges each step, and starts again."""

from game.art import palette
from game.engine.geometry import Point
from game.engine.rules.actions import Action
from game.engine.rules.events import MatchWon
from game.play.challenges.attempt import Attempt
from game.play.challenges.challenge import Challenge
from game.play.challenges.proof import next_in_solution
from game.play.host.host import Host
from game.play.scenario_actions import verbs_of
from game.view.client import Client
from game.words import tr

# How long each action of the solution is pointed out before it is played.
SECONDS_TO_SHOW = 1.4


class Referee(Client):
    def __init__(self, challenge: Challenge) -> None:
        self.challenge = challenge
        self._first, recording = Attempt.begin(challenge)
        super().__init__(Host(recording), people=[0])
        self._began = self.host.moment
        verbs = verbs_of(challenge.track.ruleset)
        self.view.barred = frozenset(verb for verb in verbs if not challenge.allows(verb))
        self.view.played_to_win = challenge.file.goal.event == MatchWon.type
        self.misses = 0
        """The tries that ended, or were given up, short of every star."""
        self.last_try: list[list[Point]] = []
        """The lines that the person's flicks took."""
        self.showing = False
        """Whether the solution is being played."""
        self.intentions: dict[int, str] = {}
        """By seat, a rival's next action in words, as of the person's last decision."""
        self._reset()
        self.skip()

    def _reset(self) -> None:
        self.attempt = self._first
        """As far as the match has been shown, so that no panel gives away how a flick will end."""
        self._lay_dice_open()
        self._judged, self._shown, self._waited = self._began, 0, 0.0
        self.held = self._first.over
        self.is_best = False
        """Whether this try has won the player more stars than any before."""

    def _lay_dice_open(self) -> None:
        forced = self.host.recording.match.state.chance.forced
        self.view.dice_to_come = tuple(forced) if "dice" in self.challenge.file.show else ()

    @property
    def has_begun(self) -> bool:
        return self.host.moment > self._began

    def start_again(self, *, showing: bool = False) -> None:
        if self.has_begun and not self.showing:
            self.misses += not self.attempt.over
            self.last_try = self._lines()
        self.showing = showing
        self.rewind(self._began)
        self._reset()

    def _lines(self) -> list[list[Point]]:
        recording, layout, lines = self.host.recording, self.track.layout, []
        own = (n for n in range(self._began, self.host.moment) if recording.steps[n].seat == 0)
        for event in (event for step in own for event in recording.events_of(step)):
            trace = event.footprint()
            if len(path := trace.paths.get(trace.car or "", ())) > 2:
                lines.append([layout.point(at) for at in path])
        return lines

    def update(self, seconds: float) -> bool:
        changed = super().update(seconds)
        if self.showing and self.view.acting is not None:
            changed |= self._demonstrate(seconds)
        return changed

    def _demonstrate(self, seconds: float) -> bool:
        match = self.host.recording.match
        self._shown = next_in_solution(self.challenge, match, self._shown)
        action = next(iter(self.challenge.solution[self._shown :]), None)
        if action is None or match.refusal(0, action):  # `check` would have said so
            self.start_again()
            self.view.notice = (tr("The stored solution does not work."), palette.BAD)
            return True
        fresh, self.view.hint = self.view.hint is None, action
        self._waited += seconds
        if self._waited < SECONDS_TO_SHOW:
            return fresh
        self.submit(action)
        return True

    def submit(self, action: Action) -> None:
        if not self.challenge.allows(action.verb):
            self.view.show(self.view.match)
            self.view.notice = (tr("That is not allowed in this challenge."), palette.BAD)
        elif not self.showing:
            super().submit(action)
        elif action == self.view.hint:
            self._shown, self._waited = self._shown + 1, 0
            super().submit(action)

    def uncover(self) -> None:
        """A view can word an action only while somebody decides."""
        super().uncover()
        rivals = self.view.match.seats[1:] if "rivals" in self.challenge.file.show else ()
        planned = ((seat, action) for seat in rivals for action in self.attempt.planned(seat))
        self.intentions = {seat: self.view.advice(action) for seat, action in planned}

    def ask_for_hint(self) -> None:
        """A bot does not know the goal."""

    def _go_on(self, patience: float) -> bool:
        if self.moment == self.host.moment and not self.held:
            if self._judged < self.moment:
                self._judge()
                return True
            if move := self.attempt.fixed_move(self.host.recording.match):
                self.host.act(*move)
        return super()._go_on(patience)

    def _judge(self) -> None:
        recording = self.host.recording
        step, self._judged = recording.steps[-1], self.moment
        verb = step.action if isinstance(step.action, str) else next(iter(step.action))
        self.attempt = self.attempt.after(recording.match, step.seat or 0, verb, step.events)
        self._lay_dice_open()
        self.held = self.attempt.over
        if self.held and not self.showing:
            self.misses += self.attempt.stars < self.challenge.most_stars

    def headline(self) -> tuple[int | None, str]:
        if self.attempt.lost:
            return 0, tr("Not this time.")
        if self.attempt.won:
            return 0, tr("A new best!") if self.is_best else tr("Done!")
        if self.showing:
            hint = self.view.hint
            return 0, self.view.advice(hint) if hint else tr("Watch how it is done.")
        return super().headline()
