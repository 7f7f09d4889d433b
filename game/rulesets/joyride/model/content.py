"""What Joyride's own files hold: the dashboard, the items, the cars and the traits of tokens."""

from collections.abc import Sequence
from typing import Annotated, ClassVar, Literal, Self

from pydantic import Field, model_validator

from game.api import Id, Model, Racer, Usable
from game.api.joyride import AbilityScript, ItemScript

Count = Annotated[int, Field(ge=0, le=99)]
Reach = Annotated[int, Field(ge=0, le=30)]
Face = Annotated[int, Field(ge=1, le=6)]
Gear = Annotated[int, Field(ge=1, le=6)]


class Traits(Model):
    hexes: Annotated[int, Field(ge=1, le=2)] = 1
    """With 2, a placement needs a `side`."""
    blocks: bool = False
    """It is a barrier, and can be part of a platform."""
    fragile: bool = False
    """Damage removes it. If it blocks, a collision removes it too and is only a Pile-Up."""
    covers: bool = False
    """It replaces the hexes under it with open ground, and removes their walls and jumps."""
    damages: Count = 0
    """The damage to a car for each of its hexes entered. It destroys what is dropped on it."""
    slides: bool = False
    """A car that enters goes further by its gear."""
    slows: Count = 0
    """A car that enters loses this many hexes of its move."""
    gives_item: bool = False
    """A car that enters picks it up, and draws an item."""
    explodes: bool = False
    """It explodes when a car enters or it is damaged."""
    fuse: bool = False
    """Left by an item, it explodes at the Start of its user's next turn."""
    beast: bool = False
    """It lives on platforms and attacks after each round."""


class Item(Usable):
    """With `aim`, its keys say where it goes and what it does there. Or its `script` does."""

    script_base: ClassVar = ItemScript
    count: Count = 4
    """How many there are in the supply."""
    aim: Literal["drop", "fire", "throw", "behind"] | None = None
    """On a free hex behind the car; straight ahead until it hits; on any hex within `reach`; or
    on the hex straight behind."""
    reach: Reach = 6
    """Of a throw, from the car's front."""
    leaves: Id | None = None
    """The type of a token to put there."""
    explodes: bool = False
    spares_user: bool = False
    """Its own explosion does not harm the car that uses it."""
    dazzles: Reach | None = None
    """Other cars this near lose their dice, and so have none to lock."""
    boost: Reach = 0
    """The car then drives this far straight on."""

    @model_validator(mode="after")
    def _has_an_effect(self) -> Self:
        if not (self.aim or self.script):
            raise ValueError(
                '"aim" is missing; add drop, fire, throw or behind, or give a "script"'
            )
        return self

    def default_script(self) -> str:
        return f"joyride/{self.aim}"

    @property
    def aiming(self) -> str | None:
        """The name of its built-in script, which `aim` is short for."""
        script = (self.script or self.default_script()).lower()
        return None if self.has_own_script else script.removeprefix("joyride/")


class Ability(Usable):
    script_base: ClassVar = AbilityScript
    effect: (
        Literal["steer", "shift", "rethrow", "set-dice", "boost", "hop", "shield", "repair", "draw"]
        | None
    ) = None
    """Short for one of the built-in scripts, such as `script: joyride/steer`."""
    amount: Face = 1
    """The face for `set-dice`, the hexes for `boost`, the gears for `shift`."""

    @model_validator(mode="after")
    def _has_an_effect(self) -> Self:
        if not (self.effect or self.script):
            raise ValueError('"effect" is missing; add one such as boost, or give a "script"')
        return self

    def default_script(self) -> str:
        return f"joyride/{self.effect}"

    @property
    def icon(self) -> str:
        """Its picture away from a race, where no script can be asked for one."""
        effect = "rethrow" if self.effect == "set-dice" else self.effect
        return self.image or (f"joyride/ui/ability-{effect}" if effect else "joyride/ui/ability")


class JoyrideRacer(Racer):
    abilities: dict[Id, Ability] = Field(default_factory=dict)
    """Each can be used once, until it is recharged."""

    def talents(self) -> Sequence[tuple[str, str, str | None]]:
        return [(each.name, each.description, each.icon) for each in self.abilities.values()]


class Dashboard(Model):
    """The slots that damage can take."""

    lock: Annotated[int, Field(ge=0, le=6)]
    """One for each die that a car may lock."""
    item: Annotated[int, Field(ge=0, le=6)]
    """One for each item that it may hold."""
    gear: Annotated[int, Field(ge=0, le=5)]
    """How many gears can be lost, from the top down. Gear 1 never is."""


class Rules(Model):
    die: Annotated[list[Face], Field(min_length=1, max_length=12)]
    """The faces of a die."""
    top_gear: Gear
    start_gear: Gear
    """Also the number of dice in the opening move."""
    nimble_gear: Annotated[int, Field(ge=0, le=6)]
    """In this gear or lower, a car may steer before each of its two moves."""
    dashboard: Dashboard
    hard_brake_damage: Count
    """For shifting two gears down."""
    smash_damage: Annotated[list[Count], Field(min_length=1)]
    """In reverse, in gear 1, and so on up. The last number serves any higher gear."""
    head_on_damage: Count
    explosion_damage: Count
    explosion_reach: Annotated[int, Field(ge=0, le=5)]
    beast_damage: Count
    beast_leap: Reach
    """A platform this near is nearby."""
    lava_tiles: Count
    """How many there are in the box."""
    lava_token: Id
    """The token type that an eruption places and the beast drips."""
    items: dict[Id, Item]
