"""A resolved track as JSON, which stands on its own when the files that it came from change."""

from typing import Any

from pydantic_core import to_jsonable_python

from game.engine.track import Track


def freeze(track: Track) -> dict[str, Any]:
    inline = {"map", "tokens", "token_types", "rules", "options"}
    frozen: dict[str, Any] = to_jsonable_python(
        {
            "id": track.id,
            "ruleset": track.ruleset.id,
            "file": track.file.model_dump(exclude=inline),
            "map_id": track.map_id,
            "map": track.layout.map.model_dump(exclude={"tokens"}),
            "game": track.game.model_dump(exclude={"racers", "rules"}),
            "rules": track.rules,
            "racers": track.racers,
            "token_types": track.token_types,
            "tokens": [
                {
                    **token.placement.model_dump(include={"type", "angle", "side", "name"}),
                    "at": token.at,
                    "template": _overridden(track, token.placement.type, token.template),
                }
                for token in track.tokens
            ],
            "options": track.options,
            "laps": track.laps,
        }
    )
    return frozen


def _overridden(track: Track, token_type: str, template: object) -> object:
    return None if template == track.token_types[token_type] else template
