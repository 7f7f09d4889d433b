"""Rumble Rage: flick one of the rolled cars into the other."""

from collections.abc import Sequence

from game.api import listed, tr
from game.api.crash_cup import events
from game.api.table import Shot
from game.rulesets.crash_cup.arena.points import ArenaMatch, Dice, Miss, Success, Verdict
from game.rulesets.crash_cup.model.content import COLOURS, CarColour
from game.rulesets.crash_cup.model.pieces import BLOCK


class RumbleRage(ArenaMatch):
    def flickable(self) -> Sequence[CarColour]:
        return self.dice

    def wrong_car(self) -> str:
        return tr("Flick the {one} car or the {other} car.", one=self.dice[0], other=self.dice[1])

    def roll(self) -> None:
        state = self.state
        if len(self.cars) < 2:
            self._bring_back_lost_cars()
        turn = (state.round, state.seat)
        # With equal turns, doubled points that reach the goal end the turn but not the match.
        while not state.winners and turn == (state.round, state.seat):
            state.dice = dice = self._throw_present_colours()
            self.emit(events.DiceRolled(state.seat, dice, again=dice[0] == dice[1]))
            if dice[0] != dice[1]:
                state.phase = "flick"
                return
            if self.track.options.expert and state.at_risk:
                state.at_risk *= 2
                self.emit(events.PointsDoubled(state.seat, state.at_risk))
                self.bank_if_won()

    def _bring_back_lost_cars(self) -> None:
        """The dice need two cars. One that is smaller than the rest can slip out of an arena."""
        for colour, at in self.arena.circle.items():
            if (car := self.state.scene.nodes.get(colour)) and car.at is None:
                car.at = self.room_for(car).nearest_free(at, 0, self.arena.contains) or at
                self.emit(events.CarMoved(colour, car.at))

    def _throw_present_colours(self) -> Dice:
        """A die that shows a colour with no car is thrown again."""
        cars, chance = self.cars, self.state.chance
        one, other = self.throw()
        while one not in cars or other not in cars:
            self.emit(events.DiceRolled(self.state.seat, (one, other), again=True))
            one = one if one in cars else chance.roll(COLOURS)
            other = other if other in cars else chance.roll(COLOURS)
        return one, other

    def judge(self, shot: Shot, car: CarColour, dice: Dice) -> Verdict:
        target = dice[1] if car == dice[0] else dice[0]
        hits = shot.hits(car)
        if others := [colour for colour in COLOURS if colour in hits and colour != target]:
            reason = tr(
                "The {car} car may touch only {target}, but it touched {others}.",
                car=car,
                target=target,
                others=listed(others),
            )
            return Miss(reason)
        if target not in hits:
            return Miss(tr("The {car} car never reached {target}.", car=car, target=target))
        if self.track.options.expert:
            for contact in shot.contacts:
                if contact.kind == "banner" and contact.mover in COLOURS:
                    return Miss(tr("The {car} car touched a banner.", car=contact.mover))
        return Success(drifted=BLOCK in hits and hits[BLOCK] < hits[target])

    def ready_table(self) -> None:
        clearance = self.track.rules.clearance
        for colour, at in self.cars.items():
            room = self.room_for(self.state.scene[colour])
            if room.near_banner(at, clearance) and (
                spot := room.nearest_free(at, clearance, self.arena.contains)
            ):
                room.piece.at = spot
                self.emit(events.CarMoved(colour, spot))
        self.state.phase = "roll"
