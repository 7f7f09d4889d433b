"""Describes the API as a mod sees it. `python -m tests.mods.api_surface` pins what is new."""

import dataclasses
import inspect
import json
import re
from importlib import import_module
from pathlib import Path

from game.api import Before, Canvas, Event, Layout, Model
from game.rulesets import register_shipped

PIN = Path(__file__).with_name("api.json")
PARTS = ("table", "lanes", "hex", "grand_prix", "crash_cup", "joyride")
MODULES = ("game.api", *(f"game.api.{part}" for part in PARTS), "game.testing")
# What only Hairpin itself calls or sets. It is promised to nobody.
INTERNAL = re.compile(
    r"game\.api\.(animation\.advance|Canvas\.(strokes|text_size)|Hud\.controls"
    r"|PathLayout\.(roads|road_of)|Match\.(on|signals)|MatchView\.sounds|Problems\.raise_errors"
    r"|Track\.(event_kinds|script_events|needs|require_trust|scripts|sources|waiting|without_script))$|.*\.model_"
)
# Mods are given these, and never make one.
GIVEN = ("Hud", "Shot", "Contact", "Token", "Track", "Race", "Car", "Driver")


def parameters(function):
    """Each as its name, with "=" if it has a default, after "*" if it goes by keyword only."""
    marks = {"KEYWORD_ONLY": "*", "VAR_POSITIONAL": "...", "VAR_KEYWORD": "**"}
    return [
        marks.get(p.kind.name, "") + p.name + ("" if p.default is p.empty else "=")
        for p in inspect.signature(function).parameters.values()
    ]


def members(kind):
    """By name. A field, or an attribute that `__init__` sets, is None."""
    found = dict.fromkeys(getattr(kind, "model_fields", ()))
    for base in reversed(kind.__mro__):
        if base.__module__.startswith("game."):
            found |= dict.fromkeys(inspect.get_annotations(base))
            found |= {name: inspect.getattr_static(kind, name) for name in vars(base)}
            if "__init__" in vars(base) and not dataclasses.is_dataclass(base):
                source = inspect.getsource(base.__init__)
                found |= dict.fromkeys(re.findall(r"self\.(\w+)(?=[\w., ]*(?:: .*)? = )", source))
    inherited = {
        n
        for base in (Model, Canvas, Event, Layout)
        if base in kind.__mro__[1:]
        for n in members(base)
    }
    return {n: value for n, value in found.items() if not n.startswith("_") and n not in inherited}


def describe(name, value):
    """Yields names with their parameters, or with None for what is not called."""
    value = getattr(value, "__func__", value)
    value = inspect.unwrap(value) if hasattr(value, "cache_info") else value
    if inspect.ismodule(value):
        for key, member in vars(value).items():
            # Of a game's modules of events and actions, the classes are pinned.
            of_a_game = value.__name__.startswith("game.api.")
            kind = inspect.isclass if of_a_game else inspect.isfunction
            own = getattr(member, "__module__", None) == value.__name__ and kind(member)
            if not key.startswith("_") and (own or (key.isupper() and not of_a_game)):
                yield from describe(f"{name}.{key}", member)
    elif inspect.isclass(value) and value.__module__.startswith("game."):
        made_by_mods = not issubclass(value, Model | Exception) and value.__name__ not in GIVEN
        yield name, parameters(value) if made_by_mods else None
        if value.__name__ != "Race":  # a game's face may gain verbs
            yield f"{name} must define", sorted(getattr(value, "__abstractmethods__", ()))
        for key, member in members(value).items():
            yield from describe(f"{name}.{key}", None if inspect.isclass(member) else member)
    else:
        yield name, parameters(value) if inspect.isfunction(value) else None


def signals(base=Event):
    for kind in base.__subclasses__():
        if kind.__module__.startswith("game.") and not kind.__name__.startswith("_"):
            owner = kind.__module__.removeprefix("game.").removeprefix("rulesets.")
            owner = owner.removeprefix("api.").split(".")[0]
            yield f"signal {owner} {kind.type}", None
            for field in dataclasses.fields(kind):
                yield f"signal {owner} {kind.type}.{field.name}", None
        yield from signals(kind)


def surface():
    register_shipped()
    found = dict([*signals(), *signals(Before)])
    for module in map(import_module, MODULES):
        for name in module.__all__:
            found.update(describe(f"{module.__name__}.{name}", getattr(module, name)))
    return {name: found[name] for name in sorted(found) if not INTERNAL.match(name)}


def breaks(name, pinned, now):
    """Whether code written against `pinned` could fail with `now`."""
    if name.endswith("must define"):
        return not set(now) <= set(pinned)
    if pinned is None or now is None:
        return pinned is not now
    (old, old_keys), (new, new_keys) = (
        ([p for p in each if p[0] != "*"], {p for p in each if p[0] == "*"})
        for each in (pinned, now)
    )
    kept = len(new) >= len(old) and all(b in (a, f"{a}=") for a, b in zip(old, new, strict=False))
    kept = kept and all({key, f"{key}="} & new_keys for key in old_keys)
    added = [*new[len(old) :], *(new_keys - old_keys)]
    return not kept or not all(p.endswith("=") or p.startswith(("...", "**")) for p in added)


if __name__ == "__main__":
    pins = json.loads(PIN.read_text()) if PIN.exists() else {}
    pins |= {k: v for k, v in surface().items() if k not in pins or not breaks(k, pins[k], v)}
    lines = (f"{json.dumps(name)}: {json.dumps(pins[name])}" for name in sorted(pins))
    PIN.write_text("{\n" + ",\n".join(lines) + "\n}\n")
