"""Gives a command `--mod`, `--trust` and `--traceback`, and hands them on to its workers."""

import inspect
import json
import os
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import asdict, dataclass, field
from functools import wraps
from pathlib import Path
from typing import Annotated, Any, get_type_hints

import typer

from game.cli.output import report
from game.engine import tracing
from game.formats.problems import BadInput, ContentError, Place, Problem
from game.mods.folder import mod_around
from game.mods.loading import Launch

# Workers that are spawned, not forked, inherit nothing but the environment.
VARIABLE = "HAIRPIN_LAUNCH"
TRUST_HELP = "For this run, let the Python of these mods and tracks run. It is not sandboxed."
_OPTIONS = {
    "extra_mods": (
        Annotated[
            list[Path] | None,
            typer.Option("--mod", metavar="PATH", help="Also load this mod's folder or zip."),
        ],
        None,
    ),
    "trust_code": (Annotated[bool, typer.Option("--trust", help=TRUST_HELP)], False),
    "whole_trace": (
        Annotated[bool, typer.Option("--traceback", help="Show a failing script's whole trace.")],
        False,
    ),
}


@dataclass
class Running:
    """The command that is under way."""

    plays: bool = False
    told: set[Problem] = field(default_factory=set)


running = Running()


def current_launch() -> Launch:
    said = json.loads(os.environ.get(VARIABLE, "{}"))
    return Launch(
        tuple(said.get("folders", ())), said.get("trust", False), tuple(said.get("names", ()))
    )


def taking_mods(command: Callable[..., None], *, plays: bool = True) -> Callable[..., None]:
    """`plays` is false for a command that only looks at a track, and so needs no trust."""
    hints = get_type_hints(command, include_extras=True)
    positional = [name for name, hint in hints.items() if _is_argument(hint)]

    @wraps(command)
    def run(
        extra_mods: list[Path] | None = None,
        trust_code: bool = False,
        whole_trace: bool = False,
        **values: Any,
    ) -> None:
        given = (values.get(name) or [] for name in positional)
        names = [
            str(name) for value in given for name in (value if isinstance(value, list) else [value])
        ]
        running.plays, running.told = plays, set()
        with _traced(whole_trace), _launched(extra_mods or [], trust_code, names):
            command(**values)

    signature = inspect.signature(command, eval_str=True)
    added = [
        inspect.Parameter(name, inspect.Parameter.KEYWORD_ONLY, default=default, annotation=hint)
        for name, (hint, default) in _OPTIONS.items()
    ]
    vars(run)["__signature__"] = signature.replace(
        parameters=[*signature.parameters.values(), *added]
    )
    run.__annotations__ = {**hints, **{name: hint for name, (hint, _) in _OPTIONS.items()}}
    return run


def _is_argument(hint: Any) -> bool:
    extras = getattr(hint, "__metadata__", ())
    return any(isinstance(extra, typer.models.ArgumentInfo) for extra in extras)


@contextmanager
def _traced(wanted: bool) -> Iterator[None]:
    if not wanted:
        yield
        return
    os.environ[tracing.VARIABLE] = "1"
    try:
        yield
    except Exception as error:
        if not isinstance(error, BadInput | typer.Exit | typer.Abort | typer.BadParameter):
            tracing.show_trace(error)
        raise
    finally:
        os.environ.pop(tracing.VARIABLE, None)


@contextmanager
def _launched(mods: list[Path], trust: bool, names: list[str]) -> Iterator[None]:
    with ExitStack() as stack:
        # A track or a scenario that is named by its path brings the mod that it lies in.
        files = [Path(name) for name in names if os.path.isfile(name)]
        folders = [*filter(None, map(mod_around, files[:1])), *_opened(mods, stack)]
        # Names matter only to trust, and a long list of them would not fit in the environment.
        trusted = tuple(names) if trust else ()
        launch = Launch(tuple(str(folder.absolute()) for folder in folders), trust, trusted)
        os.environ[VARIABLE] = json.dumps(asdict(launch))
        stack.callback(os.environ.pop, VARIABLE, None)
        yield


def _opened(paths: list[Path], stack: ExitStack) -> Iterator[Path]:
    for path in paths:
        from game.mods.installing import opened_with_carried

        if not os.path.exists(path):
            raise BadInput(
                f"{Place(str(path))}: error: there is no such mod; give a folder or a zip"
            )
        try:
            yield from stack.enter_context(opened_with_carried(path))
        except ContentError as error:
            report(error.problems)
