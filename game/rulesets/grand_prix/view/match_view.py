"""Grand Prix in the window."""

from collections.abc import Sequence
from functools import partial

from game.api import (
    Action,
    Animation,
    Canvas,
    Event,
    Hud,
    MatchView,
    MatchWon,
    Point,
    Rect,
    animation,
    palette,
    piece_of,
    tr,
)
from game.rulesets.grand_prix import events
from game.rulesets.grand_prix.actions import Place, Play
from game.rulesets.grand_prix.match import GrandPrix, car_of
from game.rulesets.grand_prix.view.cards import draw_card
from game.rulesets.grand_prix.view.road import CAR_SIZE, drive_along, mark_square, stand

SECONDS_A_SQUARE = 0.13


class GrandPrixView(MatchView[GrandPrix]):
    tray_height = 132
    revealed: Sequence[int] = ()
    """The round's cards, while its moves are acted out."""
    turned = 0.0
    driver: int | None = None
    cursor: int | None = None
    """The square chosen with the keyboard, while obstacles are placed."""

    def show(self, match: GrandPrix) -> None:
        super().show(match)
        self.revealed, self.driver, self.cursor = (), None, None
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
                "Place an obstacle ({obstacle}): click a square with a dot.", obstacle=obstacle
            )
        return tr("Choose a card. Point at one to see where it leads.")

    def status(self, seat: int) -> str:
        square = self.match.squares[seat]
        if square > self.match.last_square:
            past = square - self.match.last_square
            return tr("Finish +{squares}", squares=past)
        return tr("Square {square}", square=square) if square else tr("At the start")

    def advice(self, action: Action) -> str:
        if isinstance(action, Place):
            return tr("Put it on square {square}", square=action.square)
        return tr("Play card {card}", card=action.card) if isinstance(action, Play) else ""

    def spotlight(self, acted: int | None) -> int | None:
        return self.driver if self.revealed else acted

    def is_secret(self, seat: int) -> bool:
        return not self.match.state.unplaced

    def draw_seat(self, hud: Hud, seat: int, box: Rect) -> None:
        words, pile = box.split_x(-96)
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
        square, obstacles = self.match.squares[seat], self.match.obstacles
        cells = box.columns(len(hand), 12, box.height * 0.72)
        for index, (card, cell) in enumerate(zip(hand, cells, strict=True)):
            # The ids of a house rule's equal cards must differ.
            id = f"card-{card}" + "-again" * hand[:index].count(card)
            pointed = hud.control(id, cell, partial(self.submit, Play(card)), key=str(card))
            draw_card(hud, cell.moved(0, -6 if pointed else 0), racer, card)
            if pointed and square + card in obstacles:
                look = self.match.state.scene[obstacles[square + card]].template.look
                hud.picture(look, Rect(cell.right - 28, cell.y - 14, 38, 38))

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
        if self.acting is None:
            return
        if self.match.state.unplaced:
            if (square := self._pointed_square()) in self.match.placeable():
                ghost = self.track.node(self.match.state.unplaced[0], square)
                mark_square(canvas, self.track.layout, ghost.at, palette.GOOD)
                piece_of(ghost, self.track.layout).paint(canvas)
        elif pointed and pointed.startswith("card-"):
            self._mark_move(canvas, self.acting, int(pointed.split("-")[1]))
        elif isinstance(self.hint, Play):
            self._mark_move(canvas, self.acting, self.hint.card)

    def _mark_move(self, canvas: Canvas, seat: int, card: int) -> None:
        layout, start = self.track.layout, self.match.squares[seat]
        target = start + card
        blocked = target in self.match.obstacles
        colour = palette.BAD if blocked else palette.GOOD
        mark_square(canvas, layout, target, colour)
        for count, square in enumerate(range(start + 1, target + 1), 1):
            at = layout.point(square)
            fill = colour if square == target else palette.WHITE
            canvas.circle(at, 13, fill=fill, stroke=palette.INK, width=2)
            canvas.label(str(count), at, 17, palette.ink_on(fill))
        if blocked or target in self.match.squares:
            x, y = layout.point(target)
            words = tr("Blocked: you stay put") if blocked else tr("Bump, if it stays!")
            canvas.label(words, (x, y + 46), 17 * self.pixel, palette.WHITE, outline=palette.INK)

    def on_click(self, point: Point) -> None:
        square = self.track.layout.position_at(point)
        if self.match.state.unplaced and square is not None:
            self.submit(Place(square))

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

    def animate(self, event: Event) -> Animation:
        layout, scene = self.track.layout, self.match.state.scene
        match event:
            case events.ObstaclePlaced(node=name, obstacle=obstacle, square=square):
                self.pieces[name] = piece_of(self.track.node(obstacle, square), layout)
                yield from animation.drop_in(self.pieces[name], 0.25)
                self.sound("hit", 0.4)
            case events.CardsRevealed(cards=cards):
                self.sound("card")
                self.revealed = cards
                for share in animation.over(0.4):
                    self.turned = share
                    yield
                yield from animation.pause(0.45)
            case events.CarMoved(node=name, seat=seat, start=start, end=end):
                self.driver = seat
                self.sound("engine", 0.3 + (end - start) / 10)
                seconds = 0.2 + (end - start) * SECONDS_A_SQUARE
                yield from drive_along(self.pieces[name], layout, seat, start, end, seconds)
                scene[name].at, self.follow = end, layout.point(end)
            case events.CarBumped(node=name, seat=seat, start=start, end=end):
                self.sound("hit")
                yield from animation.together(
                    drive_along(self.pieces[name], layout, seat, start, end, 0.6, spin=360),
                    self.call_out(tr("Bump!"), layout.point(start)),
                )
                scene[name].at = end
            case events.CarBlocked(seat=seat, start=start, square=square):
                self.driver, car = seat, self.pieces[car_of(seat)]
                seconds = 0.2 + (square - start) * SECONDS_A_SQUARE
                yield from drive_along(car, layout, seat, start, square - 0.6, seconds)
                self.sound("fail", 0.7)
                yield from animation.together(
                    drive_along(car, layout, seat, square - 0.6, start, 0.6),
                    self.call_out(tr("Blocked!"), layout.point(square), "#ff9d8a"),
                )
            case MatchWon(winners=winners):
                at = self.pieces[car_of(winners[0])].at
                yield from self.call_out(tr("Winner!"), at, seconds=1)

    def describe(self, event: Event) -> str | None:
        match event:
            case events.ObstaclePlaced(obstacle=obstacle, square=square):
                title = self.track.node(obstacle).title
                return tr("{obstacle} on square {square}.", obstacle=title, square=square)
            case events.CarMoved(seat=seat, start=start, end=end):
                values = {"name": self.name(seat), "card": end - start, "square": end}
                return tr("{name} drives {card} to square {square}.", **values)
            case events.CarBumped(seat=seat, end=end):
                return tr(
                    "{name} is pushed back to square {square}.", name=self.name(seat), square=end
                )
            case events.CarBlocked(node=name, seat=seat, start=start, square=square):
                return tr(
                    "{name} plays {card}, but is blocked: {obstacle}.",
                    name=self.name(seat),
                    card=square - start,
                    obstacle=self.match.state.scene[name].title,
                )
            case events.HandsReturned():
                return tr("Everyone picks up their cards again.")
        return None
