"""A resolved track as JSON, which stands on its own when the files that it came from change."""

from typing import Any

from pydantic_core import to_jsonable_python

from game.engine.ruleset import RULESETS
from game.engine.track import Token, Track
from game.formats.games import GameFile
from game.formats.tokens import Placement, TokenType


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


def thaw(frozen: dict[str, Any]) -> Track:
    """The track again. Its ruleset must be registered; damage raises a `ValueError` or the like."""
    ruleset = RULESETS[frozen["ruleset"]]
    layout = ruleset.layout(ruleset.layout.map_model.model_validate(frozen["map"]))
    file = ruleset.track.model_validate(
        {**frozen["file"], "map": frozen["map_id"], "options": frozen["options"]}
    )
    types = {id: TokenType.model_validate(kind) for id, kind in frozen["token_types"].items()}
    tokens = []
    for written in frozen["tokens"]:
        placed = Placement.model_validate({k: v for k, v in written.items() if k != "template"})
        template = TokenType.model_validate(written["template"] or types[placed.type])
        position: Any = layout.position_model.model_validate({"at": placed.at})
        tokens.append(Token(placed, template, position.at))
    return Track(
        id=str(frozen["id"]),
        path=None,
        ruleset=ruleset,
        file=file,
        map_id=frozen["map_id"],
        layout=layout,
        game=GameFile.model_validate({**frozen["game"], "racers": frozen["racers"]}),
        rules=ruleset.game.rules.model_validate(frozen["rules"]),
        racers={id: ruleset.game.racer.model_validate(r) for id, r in frozen["racers"].items()},
        token_types=types,
        tokens=tuple(tokens),
        options=file.options,
        laps=frozen["laps"] and int(frozen["laps"]),
    )


def missing_code(frozen: dict[str, Any]) -> str | None:
    """What must be installed or trusted before a match on this track can go on, as a sentence."""
    if frozen["ruleset"] not in RULESETS:
        return f'This match needs the ruleset "{frozen["ruleset"]}".'
    return None
