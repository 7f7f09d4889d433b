"""Follows a host at a human pace, for the people who share one screen."""

from collections.abc import Collection
from concurrent.futures import Future

from game.art import palette
from game.engine.rules.actions import Action
from game.engine.rules.match import IllegalAction
from game.engine.rules.track import Track
from game.play.host.host import Host, NotSaved
from game.play.seats import HUMAN
from game.view.playback import Playback
from game.words import listed, tr

# A bot that answers within this never shows as thinking.
PATIENCE = 0.004
MOST_STEPS_A_FRAME = 20


class Client(Playback):
    """It sees the match as the last of its people to have a turn; with none, as a spectator."""

    must_save = False
    """Whether an action that cannot be saved is refused."""

    def __init__(self, host: Host, people: Collection[int] | None = None) -> None:
        """`people` are the seats that play at this screen: by default, the window's."""
        everyone = [index for index, seat in enumerate(host.seats) if seat.player == HUMAN]
        self.host, self.people = host, everyone if people is None else list(people)
        super().__init__(host.feed(next(iter(self.people), None)), host.seats)
        self.covered = False
        """Whether `turn` is a person who has yet to say that the others look away. With no
        `turn`, it is the others who have yet to be told to look again."""
        self.held = False
        """While true, nobody gets a turn."""
        self.runs_bots = True
        """False where several screens follow the host, since none may set the others' pace."""
        self._hint: Future[Action] | None = None
        self._follow_ups: set[int] = set()
        self._revision = host.revision
        if host.moment == 1:
            self._begin_step()
        else:
            self.jump_to(host.moment)

    @property
    def track(self) -> Track:
        return self.host.track

    @property
    def bots_turn(self) -> bool:
        """Whether what is being shown involves no person."""
        seat = self.view.spotlight(self.turn) if self.animating else self.turn
        return seat is not None and not self.seats[seat].is_person

    @property
    def _calling_back(self) -> bool:
        return self.covered and self.turn is None

    def headline(self) -> tuple[int | None, str]:
        if self.view.acting is not None:
            return self.turn, self.view.prompt(self.view.acting)
        if self.over or self.animating:
            return super().headline()
        if self.held or self._calling_back:
            return None, ""
        return self.turn, tr("is getting ready…") if self.covered else tr("is thinking…")

    def update(self, seconds: float) -> bool:
        """True if anything may have changed."""
        changed = self.animating | self.follow_host()
        if self._hint and self._hint.done():
            hint, self._hint, changed = self._hint, None, True
            self.view.hint = None if hint.cancelled() else hint.result()
        view = self.view
        if view.acting is None or self.reduced_motion:
            view.waited = 0
        elif view.moves_while_waiting():
            view.waited, changed = view.waited + seconds, True
        for _ in range(MOST_STEPS_A_FRAME):
            if self._animate(seconds) or not self._go_on(PATIENCE if changed else 0):
                break
            changed = True
        return changed

    def follow_host(self) -> bool:
        """After an undo or a change of scripts, leap to the match as it stands. True if it did."""
        if self._revision == self.host.revision:
            return False
        self._revision, self._hint, self.covered = self.host.revision, None, False
        self._follow_ups = {step for step in self._follow_ups if step < self.host.moment}
        self.feed = self.host.feed(self.feed.viewer)
        self.jump_to(self.host.moment)
        return True

    def uncover(self) -> None:
        if self._calling_back:
            self.covered = False
            return
        if self.turn != self.feed.viewer:
            before, self.feed = self.feed.match_at(self.moment), self.host.feed(self.turn)
            # Showing a match makes a view start afresh, so it is spared one that is the same.
            if (match := self.feed.match_at(self.moment)).state != before.state:
                self.view.show(match)
        self.covered, self.view.acting = False, self.turn

    def submit(self, action: Action) -> None:
        if self.view.acting is None or self._revision != self.host.revision or self._overtaken():
            return
        unwatched = self._hides(self.view.acting)
        try:
            self.host.act(self.view.acting, action, only_if_saved=self.must_save)
        except (IllegalAction, NotSaved) as refusal:
            self.view.notice = (refusal.args[0], palette.BAD)
            if self.moment < self.host.moment:  # another seat's step may be why
                self._begin_step()
        else:
            if unwatched and self._secrets_are_over():
                self.covered, self.turn, self.view.acting, self.view.hint = True, None, None, None
            else:
                self._begin_step()

    def _hides(self, seat: int) -> bool:
        return len(self.people) > 1 and self.view.is_secret(seat)

    def _secrets_are_over(self) -> bool:
        """Whether what comes next is for everyone at this screen to watch."""
        host = self.host
        waiting = set(self.people).intersection(host.deciding) - host.lent
        return host.recording.steps[-1].final or not waiting

    @property
    def awaited_hint(self) -> Future[Action] | None:
        return self._hint

    def ask_for_hint(self) -> None:
        if self.view.acting in self.host.deciding and self.view.acting is not None:
            self._hint = self.host.hint(self.view.acting)

    def undo_news(self) -> tuple[str, bool] | None:
        """Of an undo that waits for agreement: a sentence, and whether this screen is asked."""
        request = self.host.undo_request
        if request and request.waiting.intersection(self.people):
            asker = self.seats[request.seat].name
            return tr("{name} asks to take back an action.", name=asker), True
        if request and request.seat in self.people:
            names = listed([self.seats[seat].name for seat in sorted(request.waiting)])
            return tr("Waiting for {names} to agree.", names=names), False
        return None

    def undo_moment(self, *, past_chance: bool) -> int | None:
        """Before the last press, with all that followed from it by itself."""
        moment = self.host.undo_moment(past_chance=past_chance)
        while moment is not None and moment in self._follow_ups:
            moment -= 1
            if self.host.recording.steps[moment].final and not past_chance:
                return None
        return moment or None

    def rewind(self, moment: int) -> None:
        self.host.rewind(moment)
        self.follow_host()

    def _overtaken(self) -> bool:
        """Whether the decision in hand no longer stands, so that the steps since must be shown.

        While it does stand, those of others wait: showing them would drop an aim or a hand.
        """
        seat, host = self.turn, self.host
        if seat in host.lent:
            return True
        unseen = host.recording.steps[self.moment :]
        over = any(step.final or step.seat == seat for step in unseen)
        return over or (len(unseen) > 0 and seat not in host.deciding)

    def _begin_step(self) -> None:
        self._hint, self.covered = None, False
        super()._begin_step()

    def _animate(self, seconds: float) -> bool:
        if (animating := super()._animate(seconds)) and self.runs_bots and not self.held:
            self.host.think()
        return animating

    def _go_on(self, patience: float) -> bool:
        """Begin what comes next. False if that must be waited for."""
        if self.covered or self.view.acting is not None:
            if self._calling_back or not self._overtaken():
                return False
            self.covered, self.view.acting = False, None
            return True
        if self.moment < self.host.moment:
            self._begin_step()
            return True
        if self.over or self.held:
            return False
        # In a simultaneous choice bots go first, so that nobody waits for them afterwards.
        if self.runs_bots and (bot := self.host.next_bot) is not None:
            return self._turn_to(bot) or self._run_bot(bot, patience)
        ours = (n for n in self.host.deciding if n in self.people and n not in self.host.lent)
        seat = next(ours, None)
        if seat is None:
            return self._turn_to(self.host.deciding[0])
        self.turn = seat
        if self._hides(seat):
            self.covered = True
        else:
            self.uncover()
            self._follow_up(seat)
        return True

    def _follow_up(self, seat: int) -> None:
        if action := self.view.follow_up(seat):
            moment = self.host.moment
            self.view.submit(action)
            self._follow_ups |= {moment} if self.host.moment > moment else set()

    def _turn_to(self, seat: int) -> bool:
        changed, self.turn = self.turn != seat, seat
        return changed

    def _run_bot(self, seat: int, patience: float) -> bool:
        return self.host.run_bot(patience)
