import json
from collections import Counter
from typing import Any

from game.cli.arguments import Json, TrackName, load_track, open_loader
from game.cli.commands.listing import outline
from game.cli.output import print_json, print_rows
from game.engine.rules.track import Token
from game.words import listed, printable


def command(name: TrackName, as_json: Json = False) -> None:
    """Describe a track."""
    track = load_track(name, open_loader())
    options = track.options.model_dump(mode="json")
    if as_json:
        print_json(
            {
                **outline(track),
                "description": track.file.description,
                "laps": track.laps,
                "difficulty": track.file.difficulty,
                "map": track.map_id,
                "tokens": list(map(_entry, track.tokens)),
                "options": options,
            }
        )
        return
    tokens = Counter(token.placement.type for token in track.tokens)
    facts = {
        "Id": track.id,
        "Ruleset": f"{track.ruleset.name} ({track.ruleset.id})",
        "Players": listed(track.players, "or"),
        "Laps": track.laps,
        "Difficulty": track.file.difficulty,
        "Map": track.map_id or "inline",
        "Tokens": ", ".join(f"{count} {kind}" for kind, count in tokens.items()) or "none",
        "Options": ", ".join(f"{key}: {json.dumps(value)}" for key, value in options.items()),
        "File": track.path,
    }
    print(printable(track.name))
    if track.file.description:
        print(printable(track.file.description).strip())
    print()
    print_rows((label, value) for label, value in facts.items() if value is not None)


def _entry(token: Token) -> dict[str, Any]:
    entry = {"type": token.placement.type, "at": token.at}
    return (
        {**entry, "name": token.placement.name, "parent": token.parent} if token.parent else entry
    )
