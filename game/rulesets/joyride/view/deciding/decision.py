"""What a person is deciding now, and how far they have got."""

from collections.abc import Collection, Sequence

from game.api import Action, tr, tr_count
from game.api.joyride.actions import Lock, Pass, Roll, UseAbility, UseItem
from game.rulesets.joyride.match import JoyrideMatch
from game.rulesets.joyride.model.content import Ability, Item
from game.rulesets.joyride.view.deciding.damage import DamagePlan
from game.rulesets.joyride.view.deciding.picking import Picker, picker_for
from game.rulesets.joyride.view.deciding.plan import Planner

ON_THE_BOARD = ("grid", "lava", "drip", "beast", "forced-move")


class Decision:
    def __init__(
        self, match: JoyrideMatch, seat: int, gear: int | None, barred: Collection[str] = ()
    ) -> None:
        self.match, self.seat, self.kind = match, seat, match.asking.kind
        legal = match.legal_actions(seat)
        self.legal = [action for action in legal if action.verb not in barred] or legal
        self.damage = DamagePlan(match, seat) if self.kind == "damage" else None
        self.planner = Planner(match, seat, gear) if self.kind in ("lock", "roll") else None
        self.picker: Picker | None = None
        """While there is one, it takes the board and the keys from the planner."""
        self._hint: Action | None = None
        if self.kind in ON_THE_BOARD:
            self.pick_from(self.legal)

    def pick_from(self, options: Sequence[Action]) -> None:
        self.picker = picker_for(self.match, self.seat, options)

    def take_hint(self, hint: Action | None) -> bool:
        """Set the controls as a new hint says, so that the board shows it. True if it is new."""
        new, self._hint = hint is not self._hint, hint
        if not new or hint is None or hint not in self.legal:
            return False
        self.put_back()
        if isinstance(hint, UseItem | UseAbility):
            self.pick_from([each for each in self.legal if _thing_of(each) == _thing_of(hint)])
        if self.picker:
            self.picker.cursor = [spot.action for spot in self.picker.spots].index(hint)
        elif self.planner and isinstance(hint, Lock | Roll):
            self.planner.plan = self.planner.plan_for(hint)
        return True

    def put_back(self) -> None:
        if self.in_hand:
            self.picker = None
        if self.damage:
            self.damage.clear()

    @property
    def may_equip(self) -> bool:
        return any(isinstance(action, UseItem | UseAbility) for action in self.legal)

    @property
    def in_hand(self) -> Item | Ability | None:
        """What has been taken up from the dashboard, and not yet used."""
        match self.picker.chosen.action if self.picker else None:
            case UseItem(item=item):
                return self.match.rules.items[item]
            case UseAbility(ability=ability):
                return self.match.abilities(self.seat)[ability]
        return None

    @property
    def confirmation(self) -> str:
        """The label of the button that takes the picker's choice."""
        if self.in_hand:
            return tr("Use it")
        if self.picker and isinstance(self.picker.chosen.action, Pass):
            return tr("Let it stay")
        if self.kind == "grid":
            return tr("Start here")
        return tr("Place the lava") if self.kind in ("lava", "drip") else tr("Leap there")

    @property
    def prompt(self) -> str:
        if self.picker and self.in_hand:
            name = tr(self.in_hand.name)
            if len(self.picker.spots) > 1:
                return tr("{name}: choose a blue hex to aim at.", name=name)
            return tr("{name}: use it now?", name=name)
        if self.planner:
            return _driving_prompt(self.planner)
        return {
            "grid": tr("Where will you start? Choose a green place on the line."),
            "end": tr("Use an item, or end your turn."),
            "damage": tr_count(
                "Ouch! Choose a slot to lose for good.",
                "Ouch! {count} damage: choose {count} slots to lose.",
                self.match.car(self.seat).damage,
            ),
            "keep": tr("Your gear has dropped. Choose the dice to keep."),
            "room": tr("No room for a new item. Use one, throw one away, or leave the new one."),
            "recharge": tr("A lap is done! Choose an ability to get back."),
            "lava": tr("The volcano erupts! Choose a place for the lava in the blue area."),
            "drip": tr("The beast drips lava! Choose a place for it in the blue area."),
            "beast": tr(
                "You control the beast. Choose a blue platform for it to leap to, or let it stay."
            ),
            "forced-move": tr(
                "You have startled the beast! Choose a blue platform for it to leap to."
            ),
        }[self.kind]


def _thing_of(action: Action) -> tuple[str, str | None]:
    return action.verb, getattr(action, "item", None) or getattr(action, "ability", None)


def _driving_prompt(planner: Planner) -> str:
    plan = planner.plan
    if planner.is_reckless and not planner.may_steer(plan):
        return tr("Careful, a crash is likely! Try another gear.")
    if planner.is_reckless:
        return tr("Careful, a crash is likely! Try another steer or another gear.")
    if plan.locks and planner.may_steer_before_roll(plan):
        return tr("Drive your locked dice. In this gear you can steer again before you roll.")
    if plan.locks:
        return tr("Steer now if you want to: there is no second steer in this move.")
    if planner.locking:
        return tr("Steer, pick a gear and roll. Or lock dice first, to drive an exact distance.")
    if planner.may_steer(plan):
        return tr("Steer, pick a gear and roll.")
    return (
        tr("Pick a gear and roll.")
        if planner.thrown(plan)
        else tr("Stop here, or shift up to roll.")
    )
