"""The shipped games. Each package registers its rulesets through `game.api` when imported."""

from importlib import import_module
from pkgutil import iter_modules


def register_shipped() -> None:
    for package in iter_modules(__path__):
        import_module(f"{__name__}.{package.name}")
