"""A resolved track as JSON, which stands on its own when the files that it came from change.

It names its code, and never holds any.
"""

from contextlib import suppress
from dataclasses import replace
from functools import cache
from typing import Any, cast

from pydantic import TypeAdapter
from pydantic_core import to_jsonable_python

from game.content.code import Code, attach
from game.content.dressing import keys_for_looks, on_board
from game.content.loader import Loader
from game.content.pictures import carried
from game.engine.faults import ScriptFault
from game.engine.layouts import LAYOUTS, Layout
from game.engine.layouts.dressing import Dressing
from game.engine.layouts.table import TableLayout
from game.engine.rules.ruleset import RULESETS, Game, Ruleset
from game.engine.rules.track import Token, Track, source_of
from game.engine.scene.frames import Pose
from game.formats.kinds.games import GameFile, Racer
from game.formats.kinds.themes import SECTIONS
from game.formats.kinds.tokens import Placement, TokenType
from game.formats.kinds.tracks import TrackFile
from game.formats.model import Model
from game.formats.problems import Problems
from game.words import tr


def freeze(track: Track) -> dict[str, Any]:
    inline = {"map", "tokens", "token_types", "rules", "options", *keys_for_looks(type(track.file))}
    frozen: dict[str, Any] = to_jsonable_python(
        {
            "id": track.id,
            "ruleset": track.ruleset.id,
            "file": track.file.model_dump(exclude=inline),
            "map_id": track.map_id,
            "map": track.layout.map.model_dump(
                exclude={"tokens", *keys_for_looks(track.layout.map_model)}
            ),
            "dressing": _frozen_dressing(track.layout),
            "game": track.game.model_dump(exclude={"racers", "rules"}),
            "rules": track.rules,
            "racers": track.racers,
            "token_types": track.token_types,
            "tokens": [
                {
                    **token.placement.model_dump(include={"type", "angle", "side", "name"}),
                    "at": token.at,
                    "template": _overridden(track, token.placement.type, token.template),
                    **({"parent": token.parent, "offset": token.offset} if token.parent else {}),
                }
                for token in track.tokens
            ],
            "options": track.options,
            "laps": track.laps,
            "scripts": list(track.scripts),
            "needs": track.needs,
            "course_types": track.course_types,
        }
    )
    if track.needs:
        # Enough to draw it when its layout has gone with its mod.
        points = [track.layout.point(token.at) for token in track.tokens]
        frozen["sketch"] = to_jsonable_python({"bounds": track.layout.bounds, "points": points})
    if pictures := carried.packed(frozen):
        frozen["pictures"] = pictures
    return frozen


def _frozen_dressing(layout: Layout[Any]) -> dict[str, Any]:
    """With no more of the theme than paints this board, and no picture that was only traced."""
    dressing, others = layout.dressing, set(SECTIONS) - {layout.theme_section}
    theme = dressing.theme
    return {
        **vars(dressing),
        "theme": theme and theme.model_dump(exclude=others, exclude_defaults=True),
        "background": dressing.shown(),
    }


def _thawed_dressing(frozen: dict[str, Any], layout: Layout[Any]) -> Dressing:
    """An older save has no theme, and keeps a hex map's scenery in that map."""
    own = layout.map.scenery if "scenery" in keys_for_looks(layout.map_model) else []
    dressing = _dressings().validate_python(frozen.get("dressing", {"scenery": own}))
    return replace(dressing, scenery=on_board(dressing.scenery, layout, Problems()))


@cache
def _dressings() -> TypeAdapter[Dressing]:
    return TypeAdapter(Dressing)


def _overridden(track: Track, token_type: str, template: object) -> object:
    return None if template == track.token_types[token_type] else template


def thaw(frozen: dict[str, Any], loader: Loader | None = None) -> Track:
    """The track again, with such of its scripts as the loader has and trusts.

    If its ruleset is absent, or no longer reads it, a stand-in ruleset lets it be drawn but not
    played. Damage raises a `ValueError` or the like.
    """
    carried.unpack(frozen.get("pictures", {}))
    track = _with_own_ruleset(frozen)
    if track is None:
        track = _stand_in(frozen)
        return replace(track, waiting=track.needs or (track.ruleset.id,))
    try:
        return loader.rescripted(track) if loader else attach(track, Code())
    except ScriptFault:
        return attach(track, Code())


def missing_code(frozen: dict[str, Any], loader: Loader | None = None) -> str | None:
    """What must be installed or trusted before a match on this track can go on, as a sentence."""
    code = loader.code if loader else Code()
    needs, scripts = _code_of(frozen)
    for source in [*needs, *map(source_of, scripts)]:
        if code.is_trusted(source):
            continue
        if source.endswith(".py"):
            return tr('This match needs the script "{file}", and your trust in it.', file=source)
        if code.is_present(source):
            return tr('This match needs your trust in the mod "{mod}".', mod=source)
        return tr('This match needs the mod "{mod}".', mod=source)
    if needs and _with_own_ruleset(frozen) is None:
        return tr('This match needs another version of the mod "{mod}".', mod=needs[0])
    if frozen["ruleset"] not in RULESETS:
        return tr('This match needs the ruleset "{ruleset}".', ruleset=frozen["ruleset"])
    try:
        lost = next((script for script in scripts if code.script(script) is None), None)
    except ScriptFault as fault:
        return str(fault)
    return lost and tr('This match needs another version of the mod "{mod}".', mod=source_of(lost))


def awaiting_trust(frozen: dict[str, Any], loader: Loader) -> list[str]:
    """The sources to ask the user about. Empty if one is absent, as asking would not help."""
    needs, scripts = _code_of(frozen)
    sources = dict.fromkeys([*needs, *map(source_of, scripts)])
    untrusted = [source for source in sources if not loader.code.is_trusted(source)]
    return untrusted if all(map(loader.code.is_present, untrusted)) else []


def _code_of(frozen: dict[str, Any]) -> tuple[list[str], list[str]]:
    return list(map(str, frozen.get("needs", ()))), list(map(str, frozen.get("scripts", ())))


def _with_own_ruleset(frozen: dict[str, Any]) -> Track | None:
    if frozen["ruleset"] in RULESETS:
        # A mod's models may have changed since. With shipped ones, a failure is damage.
        with suppress(*([Exception] if frozen.get("needs") else [])):
            return _built(frozen, RULESETS[frozen["ruleset"]])
    return None


def _stand_in(frozen: dict[str, Any]) -> Track:
    layout = LAYOUTS.get(frozen["map"]["layout"])
    if layout is not None:
        with suppress(Exception):
            return _plain(frozen, layout)
    sketch = frozen["sketch"]
    left, bottom, *size = sketch["bounds"]
    points = ([x - left, y - bottom] for x, y in sketch["points"])
    tokens = [{**token, "at": at} for token, at in zip(frozen["tokens"], points, strict=True)]
    table = {"layout": TableLayout.name, "size": size}
    return _plain({**frozen, "map": table, "dressing": {}, "tokens": tokens}, TableLayout)


def _plain(frozen: dict[str, Any], layout: Any) -> Track:
    """With only what every ruleset understands."""
    id, nothing = str(frozen["ruleset"]), cast(Any, None)
    ruleset = Ruleset(
        id=id,
        name=str(frozen["game"]["name"]),
        game=Game(id=id),
        layout=layout,
        players=range(1, len(frozen["racers"]) + 1),
        match=nothing,
        actions=(),
        view=nothing,
        bots={},
        preview=Track.scene,
    )
    common = {
        "file": _only(frozen["file"], TrackFile),
        "racers": {id: _only(racer, Racer) for id, racer in frozen["racers"].items()},
    }
    return _built({**frozen, **common, "rules": {}, "options": {}}, ruleset)


def _only(values: dict[str, Any], model: type[Model]) -> dict[str, Any]:
    # Looks are kept apart, so a key of such a name is the mod's own.
    keys = set(model.file_keys()) - keys_for_looks(model)
    return {key: value for key, value in values.items() if key in keys}


def _built(frozen: dict[str, Any], ruleset: Ruleset) -> Track:
    layout = ruleset.layout(ruleset.layout.map_model.model_validate(frozen["map"]))
    layout.dressing = _thawed_dressing(frozen, layout)
    file = ruleset.track.model_validate(
        {**frozen["file"], "map": frozen["map_id"], "options": frozen["options"]}
    )
    types = {id: TokenType.model_validate(kind) for id, kind in frozen["token_types"].items()}
    tokens = []
    for written in frozen["tokens"]:
        # A child's full name may be longer than a file can give.
        keys = ("type", "at", "angle", "side")
        placed = Placement.model_validate({k: v for k, v in written.items() if k in keys})
        placed = placed.model_copy(update={"name": written.get("name") and str(written["name"])})
        template = TokenType.model_validate(written["template"] or types[placed.type])
        position: Any = layout.position_model.model_validate({"at": placed.at})
        token = Token(placed, template, position.at)
        if written.get("parent"):
            at, *turn = written["offset"]
            offset = Pose(tuple(at) if isinstance(at, list) else at, *turn)
            token = replace(token, parent=str(written["parent"]), offset=offset)
        tokens.append(token)
    course = frozen.get("course_types", {})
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
        scripts=dict.fromkeys(map(str, frozen.get("scripts", ()))),
        needs=tuple(map(str, frozen.get("needs", ()))),
        course_types={name: TokenType.model_validate(kind) for name, kind in course.items()},
    )
