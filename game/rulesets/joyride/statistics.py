"""The figures that the results show for each car."""

from collections.abc import Sequence

from game.api import Event, tr
from game.api.joyride import events


def statistics_of(happened: Sequence[Event], seats: range, first_gear: int) -> dict[str, list[int]]:
    gears = [first_gear for _ in seats]
    rams, damage, items = ([0 for _ in seats] for _ in range(3))
    for event in happened:
        match event:
            case events.GearShifted(seat, gear):
                gears[seat] = max(gears[seat], gear)
            case events.CarShunted() | events.CarSideSwiped() | events.CarHitHeadOn():
                rams[event.by] += 1
            case events.CarDamaged(seat, amount):
                damage[seat] += amount
            case events.ItemUsed(seat):
                items[seat] += 1
    return {
        tr("Top gear"): gears,
        tr("Cars rammed"): rams,
        tr("Damage"): damage,
        tr("Items used"): items,
    }
