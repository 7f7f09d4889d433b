"""Open sets: an item, an ability or a chip is an entry in content, and a script for its effect."""

from collections.abc import Callable, Iterable
from typing import Any, ClassVar, TypeVar

from game.engine.faults import ScriptFault, cause_of
from game.engine.rules.match import Match
from game.engine.rules.track import Track
from game.engine.scripts.calls import call, place_of_method
from game.engine.scripts.holders import Holder, fixed_holders
from game.engine.scripts.script import Script
from game.formats.kinds.games import Scripted
from game.formats.model import Id, Name, folded
from game.words import tr


class Effect(Script):
    """The script of something that a seat can use. Each game has subclasses that add its face."""

    @property
    def entry(self) -> Any:
        """The item, ability or chip, as content defines it."""
        return self._holder.entry

    def refusal(self, seat: int) -> str | None:
        """Why the seat cannot use it now, or None if it can. Must change nothing."""
        return None

    def targets(self, seat: int) -> Iterable[Any]:
        """What the seat may choose from; just None if it takes no target. Must change nothing."""
        return [None]

    def use(self, seat: int, target: Any) -> None:
        """Take effect, on one of the targets."""

    @classmethod
    def _as_target(cls, match: Match[Any], target: Any) -> Any:
        """What a mod's `targets` gave, as the game's actions hold it. Raises if it cannot be."""
        return target


E = TypeVar("E", bound=type[Effect])
BUILT_IN: dict[str, type[Effect]] = {}


def built_in(name: str) -> Callable[[E], E]:
    """Let content name a ruleset's own effect as its `script`. It has no state and no signals."""

    def register(kind: E) -> E:
        BUILT_IN[name] = kind
        return kind

    return register


def is_file(script: str) -> bool:
    return script.lower().endswith(".py")


class Usable(Scripted):
    """Subclass it, and put it anywhere in a game's `rules` or `racer` model."""

    script_base: ClassVar[type[Effect]] = Effect
    """What its script must be a subclass of."""
    name: Name
    description: str = ""
    image: Id | None = None

    @property
    def has_own_script(self) -> bool:
        """Whether its script is a file, rather than a built-in one."""
        return self.script is not None and is_file(self.script)

    def default_script(self) -> str | None:
        """The built-in effect of an entry that names no script."""
        return None

    def refusal(self, match: Match[Any], seat: int) -> str | None:
        if self._kind(match) is None:
            return tr("{name} does not work without its script.", name=self.name)
        reason: str | None = self.call(match, "refusal", seat, keep=False)
        return reason

    def targets(self, match: Match[Any], seat: int) -> list[Any]:
        found, kind = self.call(match, "targets", seat, keep=False), self._kind(match)
        if kind is None or not self.has_own_script:
            return list(found or ())
        try:
            targets = [kind._as_target(match, target) for target in found]
        except (TypeError, ValueError) as error:
            place = place_of_method(kind.targets)
            raise ScriptFault(place, cause_of(error), self.script) from error
        return list({repr(target): target for target in targets}.values())

    def use(self, match: Match[Any], seat: int, target: Any = None) -> None:
        self.call(match, "use", seat, target)

    def call(self, match: Match[Any], method: str, *arguments: Any, keep: bool = True) -> Any:
        """Any method of its script. None if that is switched off."""
        if (kind := self._kind(match)) is None:
            return None
        if self.has_own_script:
            holder = match.track.derived(_holders_by_entry)[id(self)]
            return call(kind, match, holder, getattr(kind, method), *arguments, keep=keep)
        return getattr(_bound(kind, match, self), method)(*arguments)

    def _kind(self, match: Match[Any]) -> type[Effect] | None:
        script = self.script or self.default_script() or ""
        return match.track.scripts.get(script) if is_file(script) else BUILT_IN.get(folded(script))


def _holders_by_entry(track: Track) -> dict[int, Holder]:
    return {id(each.entry): each for found in fixed_holders(track).values() for each in found}


def _bound(kind: type[Effect], match: Match[Any], entry: Usable) -> Effect:
    """Bots call built-in effects all the time, so those skip validation where they can."""
    if kind.__pydantic_fields__:
        script = kind.model_validate(entry.properties)
    else:
        script = object.__new__(kind)
    # In its own dictionary, these are found without pydantic's slow look-up.
    vars(script).update(_match=match, _holder=Holder("", entry))
    return script
