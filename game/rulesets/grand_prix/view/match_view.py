"""Grand Prix in the window."""

from collections.abc import Sequence
from functools import partial

from game.api import (
    Action,
    Canvas,
    Chance,
    Event,
    HintReason,
    Hud,
    LogEntry,
    Pictogram,
    Point,
    Rect,
    palette,
    piece_of,
    tr,
)
from game.rulesets.grand_prix.actions import DriveTo, Place, Play
from game.rulesets.grand_prix.match import GrandPrix
from game.rulesets.grand_prix.roads import Way, ways_from
from game.rulesets.grand_prix.state import car_of
from game.rulesets.grand_prix.view.acting import Acting
from game.rulesets.grand_prix.view.cards import draw_card
from game.rulesets.grand_prix.view.hints import reason_for
from game.rulesets.grand_prix.view.log import describe, entry_for, name_of_way
from game.rulesets.grand_prix.view.pictures import pictures_for
from game.rulesets.grand_prix.view.preview import forecast, mark_ways, number_of
from game.rulesets.grand_prix.view.road import CAR_SIZE, mark_square, stand


class GrandPrixView(Acting):
    tray_height = 116
    seat_height = 62
    closest_scale = 1.45
    camera_margin = 64
    cursor: int | None = None
    """The square chosen with the keyboard, while obstacles are placed."""

    def show(self, match: GrandPrix) -> None:
        super().show(match)
        self.revealed, self.driver, self.cursor = (), None, None
        if driving := match.state.driving:
            self.revealed, self.turned = driving.cards, 1
            self.driver = next(iter(driving.lined_up), None)
        for seat, square in enumerate(match.squares):
            car = self.pieces[car_of(seat)]
            car.at, car.angle = stand(self.track.layout, square, seat)
            car.size = CAR_SIZE

    def heading(self) -> str:
        return tr("Round {number}", number=self.match.state.round)

    def prompt(self, seat: int) -> str:
        if self.match.state.unplaced:
            obstacle = self.track.node(self.match.state.unplaced[0]).title
            return tr(
                "Place an obstacle ({obstacle}): pick a square with a dot.", obstacle=obstacle
            )
        if self.match.state.driving:
            return tr("The road forks. Choose your way, or pick the square to stop on.")
        if self.match.misses(seat):
            return tr("You miss this turn. Choose a card to throw away.")
        return tr("Choose a card. Point at one to see where it leads.")

    def status(self, seat: int) -> str:
        square = self.match.squares[seat]
        if (past := self.match.progress(seat) - self.match.last_square) > 0:
            return tr("Finish +{squares}", squares=past)
        return tr("Square {square}", square=square) if square else tr("At the start")

    def advice(self, action: Action) -> str:
        if isinstance(action, Place):
            return tr("Put it on square {square}", square=number_of(self.match, action.square))
        if isinstance(action, DriveTo):
            return tr("Drive to square {square}", square=number_of(self.match, action.square))
        return tr("Play card {card}", card=action.card) if isinstance(action, Play) else ""

    def hint_reason(self, action: Action) -> HintReason | None:
        return reason_for(self.match, self.acting or 0, action, self.name)

    def picture_prompt(self, seat: int) -> Sequence[Pictogram]:
        return pictures_for(self.match, seat, self.seats[seat].racer)

    def decision_points(self, seat: int) -> Sequence[Point]:
        """Every square in reach, where it leads, and the rivals that could get there."""
        match, layout = self.match, self.track.layout
        if match.state.unplaced:
            return ()
        own, reach = match.squares[seat], max(self.track.rules.cards)
        ways = match.ways or ways_from(layout, own, reach)
        squares = {square for way in ways.values() for square in way}
        squares |= {forecast(match, seat, at).leads_to or at for at in squares - {own}}
        near = [
            n for n in match.seats if abs(match.progress(n) - match.progress(seat)) <= 2 * reach
        ]
        return [*map(layout.point, squares), *(self.pieces[car_of(n)].at for n in near)]

    def spotlight(self, acted: int | None) -> int | None:
        return self.driver if self.revealed else acted

    def is_secret(self, seat: int) -> bool:
        return not (self.match.state.unplaced or self.match.state.driving or self.match.question)

    def draw_seat(self, hud: Hud, seat: int, box: Rect) -> None:
        words, pile = box.split_x(-84)
        super().draw_seat(hud, seat, words)
        used = sorted(self.track.rules.cards)
        for card in self.match.state.hands[seat]:
            used.remove(card)
        face_up = self.track.options.show_used_cards
        step = min(16 if face_up else 7, pile.width / max(1, len(used)))
        for index, card in enumerate(used):
            place = Rect(pile.right - 16 - (len(used) - 1 - index) * step, pile.y - 1, 15, 21)
            draw_card(hud, place, self.seats[seat].racer, card if face_up else None)

    def draw_tray(self, hud: Hud, box: Rect) -> None:
        if self.match.state.unplaced:
            self._draw_unplaced(hud, box)
        elif self.acting is not None and self.match.state.driving:
            self._draw_ways(hud, self.acting, box)
        elif self.acting is not None:
            self._draw_hand(hud, self.acting, box)
        else:
            self._draw_played(hud, box)

    def _draw_unplaced(self, hud: Hud, box: Rect) -> None:
        unplaced = self.match.state.unplaced[:8]
        for index, cell in enumerate(box.columns(len(unplaced), 10, 110)):
            node = self.track.node(unplaced[index])
            hud.box(cell, fill=palette.CARD if index else palette.GOLD, rounding=12)
            picture, name = cell.inset(6).split_y(-22)
            hud.picture(node.template.look, picture)
            hud.text(node.title, name, 15, bold=True, align="centre")

    def _draw_hand(self, hud: Hud, seat: int, box: Rect) -> None:
        hand, racer = self.match.state.hands[seat], self.seats[seat].racer
        cells = self._spread(seat, box, box.columns(len(hand), 12, box.height * 0.72))
        for index, (card, cell) in enumerate(zip(hand, cells, strict=True)):
            # The ids of a house rule's equal cards must differ.
            id = f"card-{card}" + "-again" * hand[:index].count(card)
            pointed = hud.control(id, cell, partial(self.submit, Play(card)), key=str(card))
            place = cell.moved(0, -6 if pointed else 0)
            if self.hint == Play(card):
                hud.box(place.inset(-6), fill=palette.GOLD, rounding=13)
            draw_card(hud, place, racer, card)
            ways = self._ways_of(seat, card) if pointed or self.acting_help.pictures else []
            met = filter(None, (forecast(self.match, seat, way[-1]).token for way in ways))
            for row, token in enumerate(list(met)[:3]):
                hud.picture(
                    token.template.look, Rect(cell.right - 28, cell.y - 14 + 40 * row, 38, 38)
                )

    def _spread(self, seat: int, box: Rect, cells: list[Rect]) -> list[Rect]:
        """At a shared screen each hand lies somewhere else, or the pointer would give a card away
        by where it was left."""
        if sum(each.player == "human" for each in self.seats) < 2:
            return cells
        spare = cells[0].x - box.x
        shift = Chance(self.match.state.round * len(self.seats) + seat).uniform(-spare, spare)
        return [cell.moved(shift * (self.seats[seat].player == "human"), 0) for cell in cells]

    def _ways_of(self, seat: int, card: int) -> list[Way]:
        if self.match.misses(seat):
            return []
        return list(ways_from(self.track.layout, self.match.squares[seat], card).values())

    def _draw_ways(self, hud: Hud, seat: int, box: Rect) -> None:
        """The cards that are face up, and a button for each way."""
        played, rest = box.split_x(min(box.width * 0.45, 92 * len(self.seats)), 16)
        self._draw_played(hud, played)
        ways = self.match.ways
        cells = rest.inset(0, 6).columns(len(ways), 10, 210)
        for number, ((square, way), cell) in enumerate(zip(ways.items(), cells, strict=True), 1):
            key, expected = str(number), forecast(self.match, seat, square)
            pointed = hud.control(
                f"way-{square}", cell, partial(self.submit, DriveTo(square)), key=key
            )
            fill = palette.lighter(expected.colour, 0.65 if pointed else 0.85)
            hud.box(cell, fill=fill, stroke=expected.colour, width=3, rounding=12, shadow=2)
            name, end, words = cell.inset(8).rows(3)
            hud.text(
                f"{key}  {name_of_way(self.track.layout, way)}", name, 19, bold=True, align="centre"
            )
            hud.text(
                tr("Square {square}", square=number_of(self.match, square)), end, 17, align="centre"
            )
            hud.text(expected.words, words, 15, palette.SOFT_INK, align="centre")

    def _draw_played(self, hud: Hud, box: Rect) -> None:
        for seat, cell in enumerate(box.columns(len(self.seats), 8, 140)):
            racer = self.seats[seat].racer
            if seat == self.driver:
                hud.box(cell.inset(0, -4), fill=palette.faded(palette.GOLD, 0.55), rounding=12)
            area, name = cell.split_y(-20, 3)
            place = Rect.around(area.centre, area.height * 0.72, area.height)
            hud.text(self.name(seat), name, 14, bold=True, align="centre")
            if self.revealed:
                narrowed = place.inset(place.width * (0.49 - abs(self.turned - 0.5) * 0.98), 0)
                draw_card(hud, narrowed, racer, self.revealed[seat] if self.turned > 0.5 else None)
            elif self.match.state.chosen[seat] is not None:
                draw_card(hud, place, racer, None)
            else:
                hud.box(place, stroke=palette.EDGE, width=2, dash=(6, 6), rounding=8)

    def _pointed_square(self) -> int | None:
        if self.cursor is not None:
            return self.cursor
        square: int | None = self.pointer and self.track.layout.position_at(self.pointer)
        return square

    def mark_board(self, canvas: Canvas, pointed: str | None) -> None:
        layout = self.track.layout
        if self.acting is None:
            return
        if not self.match.state.unplaced:
            car = self.pieces[car_of(self.acting)]
            canvas.circle(car.at, 36, fill="#fffbd0", fade_to=palette.faded(palette.GOLD, 0.35))
            return
        for square in self.match.placeable():
            canvas.circle(layout.point(square), 9, fill=palette.GOOD, stroke=palette.WHITE, width=3)

    def mark_pieces(self, canvas: Canvas, pointed: str | None) -> None:
        for seat in self.match.seats:
            if turns := self.match.misses(seat):
                x, y = self.pieces[car_of(seat)].at
                canvas.circle((x + 18, y + 18), 11, fill=palette.BAD, stroke=palette.WHITE, width=2)
                canvas.label(str(turns), (x + 18, y + 18), 14, palette.WHITE)
        if self.acting is None:
            return
        if self.match.state.unplaced:
            if (square := self._pointed_square()) in self.match.placeable():
                ghost = self.track.node(self.match.state.unplaced[0], square)
                mark_square(canvas, self.track.layout, ghost.at, palette.GOOD)
                piece_of(ghost, self.track.layout).paint(canvas)
        else:
            ways = self._shown_ways(self.acting, pointed or "")
            mark_ways(canvas, self.match, self.acting, ways, self.pixel)

    def _shown_ways(self, seat: int, pointed: str) -> list[Way]:
        if ways := self.match.ways:
            hinted = self.hint.square if isinstance(self.hint, DriveTo) else None
            square = int(pointed.removeprefix("way-")) if pointed.startswith("way-") else hinted
            return [ways[square]] if square in ways else list(ways.values())
        if pointed.startswith("card-"):
            return self._ways_of(seat, int(pointed.split("-")[1]))
        return self._ways_of(seat, self.hint.card) if isinstance(self.hint, Play) else []

    def on_click(self, point: Point) -> None:
        square = self.track.layout.position_at(point)
        if self.match.state.unplaced and square is not None:
            self.submit(Place(square))
        elif square in self.match.ways:
            self.submit(DriveTo(square))

    def on_key(self, key: str, shift: bool) -> bool:
        if not self.match.state.unplaced:
            return False
        squares = self.match.placeable()
        if step := {"left": -1, "down": -1, "right": 1, "up": 1}.get(key):
            index = squares.index(self.cursor) + step if self.cursor in squares else 0
            self.cursor = squares[index % len(squares)]
            return True
        if key in ("enter", "space") and self.cursor is not None:
            self.submit(Place(self.cursor))
            return True
        return False

    def log_turn(self, event: Event, acted: int | None) -> None:
        """Everyone plays at once."""

    def log_entry(self, event: Event) -> LogEntry | None:
        return entry_for(event, self.match, self.name)

    def describe(self, event: Event) -> str | None:
        return describe(event, self.match, self.name)
