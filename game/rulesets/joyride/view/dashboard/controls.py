"""The driving half of the dashboard: dice, steering, gears and the button that sets off."""

from collections.abc import Callable
from functools import partial

from game.api import Hud, Look, Rect, palette, tr, tr_count
from game.api.joyride.actions import Steer
from game.rulesets.joyride.match import JoyrideMatch
from game.rulesets.joyride.model.state import REVERSE
from game.rulesets.joyride.movement import moves
from game.rulesets.joyride.view.dashboard.dice import dice_of, draw_die, draw_tumbling
from game.rulesets.joyride.view.dashboard.tips import explained
from game.rulesets.joyride.view.deciding.plan import LEFT_TO_RIGHT, Plan, Planner
from game.rulesets.joyride.view.words.phrases import percent

SHARES = (0.29, 0.2, 0.34, 0.17)
"""Of the width: the dice, the steering, the gears and the button."""
GAP, DIE_SIZE = 16, 40


def gear_label(gear: int) -> str:
    return tr("R") if gear == REVERSE else str(gear)


def steering_tip(match: JoyrideMatch, way: Steer) -> tuple[str, str]:
    titles = {"left": tr("Steer left"), "straight": tr("Straight on"), "right": tr("Steer right")}
    return titles[way], tr(
        "You may steer before your first move, and in gear {gear} or lower before both; "
        "never into a barrier or a car. A red figure is the chance of a crash.",
        gear=match.rules.nimble_gear,
    )


def plan_behind(planner: Planner, control: str | None) -> Plan | None:
    """What a click on this control would make of the plan."""
    kind, _, which = (control or "").partition("-")
    if kind == "steer":
        return next((planner.with_steer(way) for way in LEFT_TO_RIGHT if way == which), None)
    if kind in ("die", "gear") and which.isdigit():
        return (planner.with_die if kind == "die" else planner.with_gear)(int(which))
    return None


def sections_of(box: Rect) -> list[Rect]:
    room, x, sections = box.width - GAP * (len(SHARES) - 1), box.x, []
    for share in SHARES:
        sections.append(Rect(x, box.y, room * share, box.height))
        x += room * share + GAP
    return sections


class Controls:
    """With no planner they only show how a car stands."""

    def __init__(
        self,
        hud: Hud,
        match: JoyrideMatch,
        seat: int,
        planner: Planner | None,
        adopt: Callable[[Plan], None],
    ) -> None:
        self.hud, self.match, self.seat = hud, match, seat
        self.planner, self.adopt = planner, adopt

    def _titled(self, box: Rect, title: str) -> tuple[Rect, Rect]:
        """The room for a row of controls, and for the notes below them."""
        heading, rest = box.inset(0, -5).split_y(20, 3)
        ink = palette.INK if self.planner else palette.SOFT_INK
        self.hud.text(title, heading, 14, ink, bold=True, align="centre")
        return rest.split_y(-18, 5)

    def _control(self, id: str, box: Rect, tip: tuple[str, str], key: str | None = None) -> bool:
        plan = plan_behind(self.planner, id) if self.planner else None
        click = partial(self.adopt, plan) if plan else None
        return explained(self.hud, id, box, tip, click, key) and plan is not None

    def _key(self, id: str, box: Rect, note: Rect, tip: tuple[str, str], chosen: bool) -> bool:
        """A button's face, with the chance of a crash below it. True if it can be pressed."""
        hud, planner = self.hud, self.planner
        plan = plan_behind(planner, id) if planner else None
        pointed = self._control(id, box, tip)
        if plan is None and not chosen:
            hud.box(box, fill=palette.faded(palette.EDGE, 0.3), rounding=9)
            return False
        fill = palette.GOLD if chosen else palette.CARD
        hud.box(box.moved(0, 3), fill=palette.darker(fill, 0.3), rounding=9)
        face, edge = (
            palette.lighter(fill, 0.35 * pointed),
            palette.darker(fill, 0.7 if chosen else 0.3),
        )
        hud.box(box, fill=face, stroke=edge, width=2.5 if chosen else 1.5, rounding=9)
        if planner and plan and (chance := planner.forecast(plan).crash_chance):
            below = Rect(box.x - 1, note.y, box.width + 2, note.height)
            hud.text(percent(chance), below, 11.5, palette.BAD, bold=True, align="centre")
        return True

    def dice(self, box: Rect, tumble: float | None) -> None:
        hud, planner = self.hud, self.planner
        locking = planner is not None and planner.locking
        row, note = self._titled(box, tr("Lock dice") if locking else tr("Dice"))
        dice = self._dice_shown()
        tip = (
            tr("Dice"),
            tr(
                "Your gear is the number of your dice. Lock any of last turn's to drive exactly "
                "that far first. The others are thrown again."
            ),
        )
        cells = row.columns(len(dice), 7, DIE_SIZE)
        for index, ((face, locked), cell) in enumerate(zip(dice, cells, strict=True)):
            pointed = self._control(f"die-{index}", cell, tip, str(index + 1))
            if tumble is not None and face and not locked:
                draw_tumbling(hud, cell, self.match.rules.die, face, tumble, index)
            else:
                draw_die(hud, cell.moved(0, -3 * pointed), face, locked=locked)
        hud.text(self._dice_note(), note, 13, palette.SOFT_INK, align="centre")

    def _dice_shown(self) -> list[tuple[int | None, bool]]:
        planner = self.planner
        if planner is None:
            return list(dice_of(self.match, self.seat))
        plan = planner.plan
        if planner.locking:
            return [(face, index in plan.locks) for index, face in enumerate(planner.car.dice)]
        return [
            *((face, True) for face in planner.locked(plan)),
            *[(None, False)] * planner.thrown(plan),
        ]

    def _dice_note(self) -> str:
        if self.planner is None:
            return ""
        plan = self.planner.plan
        locked, thrown = sum(self.planner.locked(plan)), self.planner.thrown(plan)
        if plan.locks and not thrown:
            return tr("Drive {distance}, then stop", distance=locked)
        if plan.locks:
            return tr("Drive {distance}, then throw {count}", distance=locked, count=thrown)
        if self.planner.locking:
            return tr("Pick a die to lock it")
        return tr("You have driven {distance}", distance=locked) if locked else tr("None to lock")

    def steering(self, box: Rect) -> None:
        planner = self.planner
        row, note = self._titled(box, tr("Steer"))
        for way, cell in zip(LEFT_TO_RIGHT, row.columns(3, 5, 52), strict=True):
            chosen = planner is not None and planner.plan.steer == way
            live = self._key(f"steer-{way}", cell, note, steering_tip(self.match, way), chosen)
            arrow = Look(image=f"joyride/ui/arrow-{way}", colour=palette.WHITE)
            self.hud.picture(arrow, cell.inset(6), opacity=1 if live else 0.25)

    def gears(self, box: Rect) -> None:
        match, hud = self.match, self.hud
        row, note = self._titled(box, tr("Gear"))
        engaged, gears = match.car(self.seat).gear, range(match.rules.top_gear + 1)
        wanted = self.planner.plan.gear if self.planner else engaged
        for gear, cell in zip(gears, row.columns(len(gears), 4, 46), strict=True):
            live = self._key(f"gear-{gear}", cell, note, self._gear_tip(gear), gear == wanted)
            ink = palette.INK if live else palette.faded(palette.SOFT_INK, 0.5)
            hud.text(gear_label(gear), cell, 22, ink, bold=True, align="centre")
            if gear > match.top_gear(self.seat):
                hud.picture("joyride/ui/broken", cell.inset(4))
            elif gear == engaged:
                hud.circle((cell.centre[0], cell.bottom - 6), 2.5, fill=palette.INK)
            elif live and moves.brake_damage(match, self.seat, gear):
                hud.picture("joyride/ui/crash", Rect.around((cell.right - 5, cell.y + 3), 20, 20))

    def _gear_tip(self, gear: int) -> tuple[str, str]:
        match, title = self.match, tr("Gear {gear}", gear=gear)
        if gear == REVERSE:
            return tr("Reverse"), tr("One die, backwards, with no locking. It is one below gear 1.")
        if gear > match.top_gear(self.seat):
            return title, tr("Damage has taken this gear.")
        if self.planner and gear not in self.planner.gears(self.planner.plan):
            return title, tr(
                "Out of reach. Shift one gear up or two down, and never below your locked dice."
            )
        if self.planner and (cost := moves.brake_damage(match, self.seat, gear)):
            return title, tr("Braking this hard costs {count} damage.", count=cost)
        return title, tr_count(
            "{count} die. A red figure is the chance of a crash.",
            "{count} dice. A red figure is the chance of a crash.",
            gear,
        )


def go_label(planner: Planner, *, whole: bool) -> str:
    """`whole` if the press makes the roll after a lock too."""
    plan = planner.plan
    distance, thrown = sum(planner.locked(plan)), planner.thrown(plan)
    if plan.locks and whole and thrown:
        return tr("Drive {distance}, roll {count}", distance=distance, count=thrown)
    if plan.locks:
        return tr("Drive {distance}", distance=distance)
    return tr_count("Roll {count} die", "Roll {count} dice", thrown) if thrown else tr("Stop here")
