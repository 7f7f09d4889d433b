"""Acts out the events of a race."""

from collections.abc import Sequence

from game.api import Animation, Event, MatchView, MatchWon, Point, animation, piece_of, tr
from game.api.grand_prix import events
from game.rulesets.grand_prix.match import GrandPrix
from game.rulesets.grand_prix.roads import Way, straight_on
from game.rulesets.grand_prix.state import MISSES, car_of
from game.rulesets.grand_prix.view.links import link_line
from game.rulesets.grand_prix.view.preview import missing
from game.rulesets.grand_prix.view.road import Drive, fly_along, stand, way_back

SECONDS_A_SQUARE = 0.13
LONGEST_DRIVE = 2.0
MISHAP = "#ff9d8a"


def _seconds(drive: Drive) -> float:
    return min(LONGEST_DRIVE, 0.2 + drive.steps * SECONDS_A_SQUARE)


class Acting(MatchView[GrandPrix]):
    revealed: Sequence[int] = ()
    """The round's cards, while its moves are acted out."""
    turned = 0.0
    driver: int | None = None
    _taken: Way = ()
    """The way that the last car to pass a fork took."""

    def animate(self, event: Event) -> Animation:
        layout, scene = self.track.layout, self.match.state.scene
        if isinstance(event, events.CardsRevealed | events.WayTaken) and not self.action_points:
            self.action_points = self._scene_of_round()
        match event:
            case (
                events.ObstaclePlaced(node=name, obstacle=token, square=square)
                | events.TokenPlaced(node=name, token=token, square=square)
            ):
                self.pieces[name] = piece_of(self.track.node(token, square), layout)
                yield from animation.drop_in(self.pieces[name], 0.25)
                self.sound("hit", 0.4)
            case events.TokenRemoved(node=name) if name in self.pieces:
                for share in animation.over(0.3):
                    self.pieces[name].opacity, self.pieces[name].scale = 1 - share, 1 + share / 2
                    yield
            case events.CardsRevealed(cards=cards):
                self.sound("card")
                self.revealed = cards
                for share in animation.over(0.4):
                    self.turned = share
                    yield
                yield from animation.pause(0.45)
            case events.WayTaken(squares=way):
                self._taken = way
            case events.CarMoved(node=name, seat=seat, start=start, end=end):
                self.driver = seat
                if self._wins(seat, end):
                    self.action_points = [layout.point(start), layout.point(end)]
                    self.slow_motion = True
                yield from self._go(seat, start, end)
            case events.CarSent():
                yield from self._send(event)
            case events.CarBumped(seat=seat, start=start, end=end):
                self.sound("hit")
                yield from animation.together(
                    self._go_back(seat, start, end, spin=360),
                    self.call_out(tr("Bump!"), layout.point(start)),
                )
            case events.CarBlocked():
                yield from self._run_into(event)
            case events.CarHeld(node=name, turns=turns):
                scene[name].props[MISSES] = scene[name].props.get(MISSES, 0) + turns
                self.sound("fail", 0.5)
                yield from self.call_out(missing(turns), self.pieces[name].at, MISHAP, 0.9)
            case events.CarWaited(node=name, seat=seat):
                self.driver = seat
                scene[name].props[MISSES] = max(0, scene[name].props.get(MISSES, 0) - 1)
                yield from self.call_out(tr("Waiting…"), self.pieces[name].at, MISHAP)
            case events.EventDrawn(seat=seat, text=text):
                self.sound("card")
                yield from self.call_out(tr(text), self.pieces[car_of(seat)].at, seconds=1.3)
            case MatchWon(winners=winners):
                at = self.pieces[car_of(winners[0])].at
                yield from self.call_out(tr("Winner!"), at, seconds=1)

    def _scene_of_round(self) -> list[Point]:
        """Where the cars that have yet to drive set off and end."""
        keys = ("start", "end", "square")
        squares = [getattr(event, key, None) for event in self.events_ahead for key in keys]
        layout = self.track.layout
        return [layout.point(at) for at in squares if isinstance(at, int) and at in layout.squares]

    def _wins(self, seat: int, square: int) -> bool:
        over_the_line = self.track.layout.progress(square) > self.match.last_square
        return over_the_line and MatchWon((seat,)) in self.events_ahead

    def _drive(self, seat: int, start: int, end: int) -> Drive | None:
        """Along the road, if that leads from one square on to the other."""
        layout, taken = self.track.layout, self._taken
        if taken[:1] + taken[-1:] != (start, end):
            straight = straight_on(layout, start, len(layout.squares))
            taken = straight[: straight.index(end) + 1] if end in straight[1:] else ()
        return Drive(layout, seat, taken) if taken else None

    def _go(self, seat: int, start: int, end: int) -> Animation:
        if drive := self._drive(seat, start, end):
            self.sound("engine", 0.3 + drive.steps / 10)
            yield from drive.run(self.pieces[car_of(seat)], 0, drive.steps, _seconds(drive))
            self._park(seat, end)
        else:
            yield from self._go_back(seat, start, end)

    def _go_back(self, seat: int, start: int, end: int, spin: float = 0) -> Animation:
        car, layout = self.pieces[car_of(seat)], self.track.layout
        if way := way_back(layout, start, end):
            drive = Drive(layout, seat, way)
            yield from drive.run(car, drive.steps, 0, 0.6 if spin else _seconds(drive), spin)
        else:
            at, angle = stand(layout, end, seat)
            yield from animation.glide(car, at, 0.6, angle, hop=0.3)
        self._park(seat, end)

    def _park(self, seat: int, square: int) -> None:
        car = self.pieces[car_of(seat)]
        car.at, car.angle = stand(self.track.layout, square, seat)
        self.match.state.scene[car_of(seat)].at, self.follow = square, car.at

    def _send(self, event: events.CarSent) -> Animation:
        scene, layout = self.match.state.scene, self.track.layout
        token = scene[event.token] if event.token and event.token in scene else None
        self._taken = ()
        if token is None or token.trait("deck"):
            yield from self._go(event.seat, event.start, event.end)
            return
        line, slides = link_line(layout, event.start, event.end), token.trait("link") == "slide"
        self.sound("fail" if slides else "engine", 0.6)
        car, seconds = self.pieces[event.node], min(LONGEST_DRIVE, 0.5 + len(line) / 90)
        yield from fly_along(car, line, seconds, 720 * slides)
        at, angle = stand(layout, event.end, event.seat)
        yield from animation.glide(car, at, 0.15, angle)
        self._park(event.seat, event.end)

    def _run_into(self, event: events.CarBlocked) -> Animation:
        self.driver, car = event.seat, self.pieces[car_of(event.seat)]
        calling = self.call_out(tr("Blocked!"), self.track.layout.point(event.square), MISHAP)
        if drive := self._drive(event.seat, event.start, event.square):
            yield from drive.run(car, 0, drive.steps - 0.6, _seconds(drive))
            calling = animation.together(drive.run(car, drive.steps - 0.6, 0, 0.6), calling)
        self.sound("fail", 0.7)
        yield from calling
        car.at, car.angle = stand(self.track.layout, event.start, event.seat)
