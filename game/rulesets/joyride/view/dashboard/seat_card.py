"""A seat's card: its position in the race, its lap and goal, and its dashboard in small."""

from game.api import Hud, Look, Rect, palette, tr, tr_count
from game.rulesets.joyride.hazards.beast import beast_node
from game.rulesets.joyride.match import JoyrideMatch
from game.rulesets.joyride.model.steps import Routine
from game.rulesets.joyride.view.dashboard import equipment
from game.rulesets.joyride.view.dashboard.controls import gear_label
from game.rulesets.joyride.view.dashboard.dice import dice_of, draw_die
from game.rulesets.joyride.view.dashboard.tips import explained
from game.rulesets.joyride.view.words.phrases import goal_of, ordinal

TEAM_COLOURS = ("#1f7a70", "#a8501c")
ICON = 21
MEDALS = (palette.GOLD, "#d5dbe0", "#e0a370")


def team_name(seat: int) -> str:
    return tr("Team B") if seat % 2 else tr("Team A")


def standing(match: JoyrideMatch, seat: int) -> str:
    laps, done = match.track.laps or 1, match.car(seat).laps
    if done >= laps:
        return tr("Over the line!")
    return tr("Lap {lap}/{laps} → {goal}", lap=done + 1, laps=laps, goal=goal_of(match, seat))


def positions(match: JoyrideMatch) -> dict[int, int]:
    """By seat, as the results would have them. There are none until every car is on the grid."""
    if not all(map(match.is_placed, match.seats)) or len(match.seats) < 2:
        return {}
    ranks = {seat: (seat in match.state.winners, match.progress(seat)) for seat in match.seats}
    return {seat: 1 + sum(other > rank for other in ranks.values()) for seat, rank in ranks.items()}


def draw_seat_card(
    hud: Hud, match: JoyrideMatch, seat: int, box: Rect, position: int | None
) -> None:
    words, icons = box.split_y(-ICON, 1)
    words, order = words.split_x(-16, 1)
    hud.text(standing(match, seat), words, 14, palette.SOFT_INK)
    _draw_initiative(hud, match, seat, Rect.around(order.centre, 16, 16))
    # Both lie over the portrait, which is to the left of the box.
    if position:
        _draw_position(hud, seat, position, Rect(box.x - 67, box.y - 33, 36, 21))
    if match.options.teams:
        _draw_team(hud, seat, Rect(box.x - 62, icons.y + 3, 56, ICON - 2))
    car = match.car(seat)
    gear, rest = icons.split_x(ICON, 3)
    title = tr("Gear {gear}", gear=gear_label(car.gear))
    sentence = tr("After each round the cars are put in order, highest gear first.")
    explained(hud, f"card-{seat}-gear", gear, (title, sentence))
    hud.box(gear, fill=palette.INK, rounding=6)
    hud.label(gear_label(car.gear), gear.centre, 15, palette.WHITE)
    dice = dice_of(match, seat)
    for index, (face, locked) in enumerate(dice):
        step = min(16, 66 / len(dice))
        draw_die(hud, Rect(rest.x + index * step, rest.y, step - 2, ICON), face, locked=locked)
    right = rest.right - ICON
    if hurt := len(car.lost) + car.damage:
        cell = Rect(right - 11, rest.y, ICON + 11, ICON)
        lost = tr_count("{count} slot is lost.", "{count} slots are lost.", len(car.lost))
        waiting = tr("Damage still to be placed: {count}.", count=car.damage) if car.damage else ""
        explained(hud, f"card-{seat}-damage", cell, (tr("Damage"), f"{lost} {waiting}"))
        picture, number = cell.split_x(ICON - 3)
        hud.picture("joyride/ui/crash", picture)
        hud.text(str(hurt), number, 14, palette.BAD, bold=True, align="centre")
        right -= cell.width
    held = [match.rules.items[item] for item in car.items]
    things = [(equipment.image_of(item), equipment.tip_of(item)) for item in held]
    if seat == match.state.control and beast_node(match):
        sentence = tr("Its holder may move the beast after this round, and then passes it on.")
        things.append(("joyride/ui/control", (tr("Control token"), sentence)))
    for index, (image, tip) in enumerate(things):
        cell = Rect(right - index * ICON, rest.y, ICON, ICON)
        explained(hud, f"card-{seat}-thing-{index}", cell, tip)
        hud.picture(image, cell)


def _draw_position(hud: Hud, seat: int, position: int, box: Rect) -> None:
    title = tr("Position: {place}", place=ordinal(position))
    sentence = tr("By laps, then by checkpoints, then by the way still to go to the next gate.")
    explained(hud, f"card-{seat}-position", box, (title, sentence))
    fill = MEDALS[position - 1] if position <= len(MEDALS) else palette.WHITE
    hud.box(box, fill=fill, stroke=palette.INK, width=1.5, rounding=6)
    hud.text(ordinal(position), box.inset(1, 0), 15, bold=True, align="centre")


def _draw_initiative(hud: Hud, match: JoyrideMatch, seat: int, box: Rect) -> None:
    """It has no number, which would be taken for a position."""
    turn, sentence = (
        match.state.turn,
        tr("Cars take their turns in this order: highest gear first."),
    )
    if turn and turn.seat == seat:
        image, colour, title = "icons/play", palette.ACCENT, tr("Driving now")
    elif (
        Routine("start-turn", seat) in match.state.pending
        or Routine("start-round") in match.state.pending
    ):
        image, colour, title = (
            "joyride/ui/waiting",
            palette.SOFT_INK,
            tr("Yet to drive in this round"),
        )
    else:
        image, colour, title = "joyride/ui/driven", palette.GOOD, tr("Has driven in this round")
    explained(hud, f"card-{seat}-order", box, (title, sentence))
    hud.picture(Look(image=image, colour=colour), box)


def _draw_team(hud: Hud, seat: int, box: Rect) -> None:
    sentence = tr("A team wins when either of its cars does.")
    explained(hud, f"card-{seat}-team", box, (team_name(seat), sentence))
    hud.box(box, fill=TEAM_COLOURS[seat % 2], rounding=8)
    hud.text(team_name(seat), box.inset(2, 0), 12, palette.WHITE, bold=True, align="centre")
