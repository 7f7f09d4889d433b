"""A race's action chips in the window: showing them, and playing them."""

from functools import partial

from game.api import Animation, Canvas, Hud, Point, Rect, animation, palette, tr
from game.rulesets.crash_cup.model.chips import chip_type
from game.rulesets.crash_cup.race.chips import hindrance
from game.rulesets.crash_cup.race.match import Race
from game.rulesets.crash_cup.view.aiming.chip_aiming import STEP_KEYS, ChipAim, place_of
from game.rulesets.crash_cup.view.dashboard import driver_card
from game.rulesets.crash_cup.view.flicking import FlickView


class ChipView(FlickView[Race]):
    chip_aim: ChipAim | None = None

    def show(self, match: Race) -> None:
        super().show(match)
        self.chip_aim = None

    def flick_prompt(self, task: str) -> str:
        if self.chip_aim is None:
            return super().flick_prompt(task)
        name = driver_card.chip_name(self.track, self.chip_aim.action.chip)
        return tr("Pick a ringed target for {chip}, or use the arrows and Space.", chip=name)

    def draw_chips(self, hud: Hud, box: Rect, held: list[str]) -> None:
        if not held:
            words = tr("No action chips. Hit a power-up to draw one!")
            hud.text(words, box, 16, palette.SOFT_INK, align="centre")
        seat = self.match.state.seat
        for index, place in enumerate(box.columns(len(held), 8, 280)):
            chip, kind = held[index], chip_type(self.track, held[index])
            reason = hindrance(self.match, seat, chip) if self.flicking else None
            play = partial(self._play, chip) if self.flicking and not reason else None
            words = reason or tr(kind.description)
            if self.chip_aim and self.chip_aim.action.chip == chip:
                words = tr("Press here again to keep it for later.")
            driver_card.draw_chip_button(hud, place, index, kind, words, play)

    def _play(self, chip: str) -> None:
        ways, own = self.match.ways_to_play(chip), self.match.card.car
        if self.chip_aim and self.chip_aim.action.chip == chip:
            self.chip_aim = None
        elif [way.target for way in ways] == [None]:
            self.chip_aim = None
            self.submit(ways[0])
        else:
            self.aim = self.chosen = self.notice = None
            self.let_go()
            spots = [(way, place_of(way.target, self.pieces, own)) for way in ways]
            self.chip_aim = ChipAim(spots, self.pointer)

    def take_block(self) -> None:
        self.chip_aim = None
        super().take_block()

    def mark_pieces(self, canvas: Canvas, pointed: str | None) -> None:
        super().mark_pieces(canvas, pointed)
        if self.chip_aim and self.flicking:
            self.chip_aim.draw(canvas, self.pointer, self.pixel)

    def on_press(self, point: Point) -> bool:
        return False if self.chip_aim else super().on_press(point)

    def on_click(self, point: Point) -> None:
        if self.chip_aim and self.chip_aim.point_at(point, self.pixel):
            self.submit(self.chip_aim.action)

    def on_key(self, key: str, shift: bool) -> bool:
        if self.chip_aim is None:
            return super().on_key(key, shift)
        if key in STEP_KEYS:
            self.chip_aim.step(key)
            self.follow = self.chip_aim.spots[self.chip_aim.index][1]
        elif key in ("space", "enter"):
            self.submit(self.chip_aim.action)
        elif key == "escape":
            self.chip_aim = None
        else:
            return False
        return True

    def reveal(self, chip: str, seconds: float) -> Animation:
        """The chip turns face up, large, where the camera looks."""
        kind = chip_type(self.track, chip)
        words = tr(
            "{chip}: {effect}",
            chip=driver_card.chip_name(self.track, chip),
            effect=tr(kind.description),
        )
        self.sound("pickup")
        self.notice = (words, palette.INK)
        middle = (
            Rect.enclosing(self.action_points).centre if self.action_points else self.frame.centre
        )
        for share in animation.over(seconds):
            turned, side = animation.eased(min(1, share * seconds / 0.3)), 130 * self.pixel
            box = Rect.around(middle, side * max(0.02, turned), side)
            self.effects.oval(box, fill=palette.INK, shadow=6 * self.pixel)
            self.effects.picture(kind.look, box, stretch=True)
            yield
