import json
from collections import Counter

from game.cli.arguments import Json, TrackName, load_track, open_loader
from game.cli.listing import outline
from game.cli.output import print_json, print_rows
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
                "tokens": [{"type": t.placement.type, "at": t.at} for t in track.tokens],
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
