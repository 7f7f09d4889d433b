"""Plays a recording back: forwards, a step at a time, or from any moment."""

from game.play.host.secrecy import replay_feed
from game.play.recording.recording import Recording
from game.view.playback import Playback
from game.words import tr


class Replayer(Playback):
    def __init__(self, recording: Recording) -> None:
        super().__init__(replay_feed(recording), recording.seats)
        self.playing = True
        self._stepping = False

    @property
    def length(self) -> int:
        return len(self.feed)

    def headline(self) -> tuple[int | None, str]:
        if self.over:
            return super().headline()
        seat = self.view.spotlight(self.turn) if self.animating else self.turn
        return seat, tr("Replay") if self.playing else tr("Replay, paused")

    def update(self, seconds: float) -> bool:
        if not (self.playing or self._stepping):
            return False
        if not self._animate(seconds):
            self._stepping = False
            self.playing = self.playing and self.moment < self.length
            if self.playing:
                self._begin_step()
        return True

    def toggle(self) -> None:
        if self.moment == self.length and not self.animating:
            self.seek(1)
        self.playing, self._stepping = not self.playing, False

    def step_on(self) -> None:
        self.skip()
        self.playing, self._stepping = False, self.moment < self.length
        if self._stepping:
            self._begin_step()

    def seek(self, moment: int) -> None:
        moment = min(max(1, moment), self.length)
        if moment != self.moment or self.animating:
            self.jump_to(moment)
        self.playing = self._stepping = False
