"""What the five chips from the box do."""

from typing import Any, cast

from game.api import built_in, tr
from game.api.crash_cup import ChipScript
from game.rulesets.crash_cup.race.drivers import Drivers


class _BoxedChip(ChipScript):
    @property
    def drivers(self) -> Drivers:
        return cast(Drivers, self.match)


@built_in("crash-cup/karambolage")
class Karambolage(_BoxedChip):
    def refusal(self, seat: int) -> str | None:
        return self.drivers.ram_refusal()

    def use(self, seat: int, target: Any) -> None:
        self.race.ram()


@built_in("crash-cup/double-blitz")
class DoubleBlitz(_BoxedChip):
    def refusal(self, seat: int) -> str | None:
        return self.drivers.blitz_refusal()

    def use(self, seat: int, target: Any) -> None:
        self.race.set_flicks(self.match.track.rules.blitz_flicks)


@built_in("crash-cup/under-repair")
class UnderRepair(_BoxedChip):
    def refusal(self, seat: int) -> str | None:
        if self.drivers.state.turn.flicked:
            name = self.drivers.chip_name("under-repair")
            return tr("{chip} must be played at the beginning of a turn.", chip=name)
        return self.drivers.repair_refusal(seat)

    def use(self, seat: int, target: Any) -> None:
        self.race.repair(seat)


@built_in("crash-cup/oil-stain")
class OilStain(_BoxedChip):
    def use(self, seat: int, target: Any) -> None:
        self.race.skip_turn(seat)


@built_in("crash-cup/flat-tire")
class FlatTire(_BoxedChip):
    def use(self, seat: int, target: Any) -> None:
        card = self.drivers.state.cards[seat]
        if not card.disqualified and self.drivers.may_harm(seat, "chip"):
            reason = tr("The {car} car was defective, and got a flat tire.", car=card.car)
            self.drivers.damage(seat, reason)
