import os
import secrets
from collections.abc import Callable
from pathlib import Path
from typing import Annotated, TypeVar

import typer

from game.cli.arguments import Jobs, Json, open_loader, require_writable
from game.cli.output import print_json, progress
from game.content.portable import quoted
from game.content.writing import write_file
from game.formats.problems import BadInput
from game.formats.reader import SUFFIXES
from game.formats.spellings import meant
from game.words import listed, printable

Word = TypeVar("Word", bound=str)
# Only a few proposals are raced, so more processes would cost more to start than they save.
USEFUL_JOBS = 4


def command(
    ruleset: Annotated[str, typer.Argument(metavar="RULESET", help="The game, as grand-prix.")],
    output: Annotated[
        Path | None,
        typer.Option("--output", "-o", metavar="FILE.yaml", help="By default, among your tracks."),
    ] = None,
    seed: Annotated[
        int | None, typer.Option(help="One seed and brief give one file. By default, any.")
    ] = None,
    length: Annotated[str, typer.Option(metavar="short|medium|long")] = "medium",
    difficulty: Annotated[str, typer.Option(metavar="low|medium|high")] = "medium",
    theme: Annotated[str | None, typer.Option(help="By default, the seed chooses one.")] = None,
    tokens: Annotated[
        list[str] | None,
        typer.Option("--with", metavar="TYPE,...", help="Token types that must play a part."),
    ] = None,
    force: Annotated[bool, typer.Option("--force", help="Replace the file if it exists.")] = False,
    jobs: Jobs = None,
    as_json: Json = False,
) -> None:
    """Make a track to a brief, and prove it with check and with bot races."""
    from game.authoring.generate.search import generate
    from game.authoring.generate.wishes import DIFFICULTIES, LENGTHS, SEEDS, Wishes
    from game.content.own_tracks import free_path
    from game.engine.rules.generating import ImpossibleBrief
    from game.play.jobs import usable_cores

    wishes = Wishes(
        ruleset,
        secrets.randbelow(SEEDS) if seed is None else seed,
        _one_of(length, LENGTHS, "--length"),
        _one_of(difficulty, DIFFICULTIES, "--difficulty"),
        theme,
        tuple(filter(None, (name.strip() for text in tokens or () for name in text.split(",")))),
    )
    if output:
        if output.suffix.lower() not in SUFFIXES:
            raise typer.BadParameter("a track's file must end in .yaml", param_hint="--output")
        _require_free(output, force)
    jobs = jobs or min(usable_cores(), USEFUL_JOBS)
    try:
        with progress("Designing", 100) as advance:
            best = generate(wishes, open_loader, jobs, _in_steps(advance))
    except ImpossibleBrief as error:
        raise BadInput(printable(f"error: {error}")) from None
    path = output or free_path(best.name, open_loader().library)
    _require_free(path, force)  # it may have come meanwhile
    write_file(path, best.text.encode())
    if as_json:
        print_json(
            {"path": str(path), "name": best.name, "seed": wishes.seed, "rounds": best.rounds}
        )
        return
    print(printable(f'Wrote "{best.name}" to {path}. A game takes about {best.rounds:.0f} rounds.'))
    for step in ("play", "edit"):
        print(printable(f"  hairpin {step} {quoted(path if output else path.stem)}"))


def _one_of(written: str, words: tuple[Word, ...], flag: str) -> Word:
    for word in words:
        if meant(written, [word]):
            return word
    raise typer.BadParameter(f"use {listed(words, 'or')}", param_hint=flag)


def _require_free(path: Path, force: bool) -> None:
    require_writable(path)
    if os.path.lexists(path) and not force:
        message = f"error: {path} exists already; choose another name, or add --force to replace it"
        raise BadInput(printable(message))


def _in_steps(advance: Callable[[int], None]) -> Callable[[float], None]:
    shown = 0

    def show(share: float) -> None:
        nonlocal shown
        advance(round(100 * share) - shown)
        shown = round(100 * share)

    return show
