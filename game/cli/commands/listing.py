from typing import Any

from game.cli.arguments import Json, open_loader
from game.cli.output import print_json, print_rows, report
from game.engine.rules.track import Track
from game.formats.problems import Problems


def command(as_json: Json = False) -> None:
    """List the tracks, your own included."""
    loader = open_loader()
    entries = loader.entries()
    report(Problems([*loader.problems, *(p for entry in entries for p in entry.problems)]))
    tracks = [entry.track for entry in entries if entry.track]
    if as_json:
        print_json([{**outline(track), "path": str(track.path)} for track in tracks])
        return
    rows = [(t.id, t.name, t.ruleset.id, ", ".join(map(str, t.players))) for t in tracks]
    print_rows([("ID", "NAME", "RULESET", "PLAYERS"), *rows])


def outline(track: Track) -> dict[str, Any]:
    return {
        "id": track.id,
        "name": track.name,
        "ruleset": track.ruleset.id,
        "players": track.players,
    }
