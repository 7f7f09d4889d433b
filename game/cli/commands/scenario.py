import json
from pathlib import Path
from typing import Annotated, Any

import typer

from game.cli.arguments import Json, open_loader
from game.cli.output import print_json, print_rows, report
from game.formats.problems import Problems
from game.play.scenario import load_scenario, play_scenario


def command(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A scenario file.")],
    as_json: Json = False,
) -> None:
    """Play a scenario's actions, and compare the result with what it expects."""
    warnings = Problems()
    scenario = load_scenario(file, open_loader(), warnings)
    report(warnings)
    played = play_scenario(scenario)
    print_result(played.to_json(), as_json)
    if played.differences:
        report(played.differences)
        raise typer.Exit(1)


def print_result(result: dict[str, Any], as_json: bool) -> None:
    if as_json:
        print_json(result)
        return
    print_rows((event["type"], _fields(event)) for event in result["events"])
    print()
    outcome = {"finished": result["finished"], "winners": result["winners"], **result["summary"]}
    print_rows((key, json.dumps(value)) for key, value in outcome.items())


def _fields(event: dict[str, Any]) -> str:
    return " ".join(f"{key}={json.dumps(value)}" for key, value in event.items() if key != "type")
