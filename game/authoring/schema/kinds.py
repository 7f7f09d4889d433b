"""The schema of each kind of file, with what its model leaves open filled in by ruleset."""

from collections.abc import Iterator, Mapping
from dataclasses import fields
from functools import cached_property
from importlib import import_module
from typing import Any

from game.authoring.schema.glossary import GLOSSARY
from game.authoring.schema.leniency import lenient
from game.authoring.schema.models import Schema, fill, offering, partial, schema_of
from game.content.documents import value_of
from game.content.dressing import keys_for_looks
from game.content.loader import Loader
from game.content.themes import themes_for
from game.engine.layouts import LAYOUTS, Layout
from game.engine.rules.actions import Action, Answer
from game.engine.rules.events import ENGINE_EVENTS
from game.engine.rules.ruleset import RULESETS, Game, Ruleset
from game.formats.kinds.bodies import Body
from game.formats.kinds.looks import Look
from game.formats.kinds.mods import PATCHABLE
from game.formats.kinds.scenery import Scenery
from game.formats.kinds.tokens import Placement, TokenType
from game.formats.model import FORMAT, ContentFile, folded
from game.formats.problems import Problems
from game.formats.reader import read_file
from game.play.scenario_actions import AskBot, verbs_of

DIALECT = "http://json-schema.org/draft-07/schema#"
# These have a schema for each ruleset, beside the one that covers all.
BY_RULESET = ("track", "scenario", "lesson", "challenge", "game")
_HEADER = ("format", "kind")


def file_models() -> dict[str, type[ContentFile]]:
    """By `kind`, the model that all files of that kind share."""
    import_module("game.authoring.checker")  # which imports the model of every kind
    return dict(sorted(_kinds_below(ContentFile)))


def _kinds_below(base: type[ContentFile]) -> Iterator[tuple[str, type[ContentFile]]]:
    for model in base.__subclasses__():
        kind, inherited = (each.model_fields.get("kind") for each in (model, base))
        if (
            kind
            and isinstance(kind.default, str)
            and kind.default != (inherited and inherited.default)
        ):
            yield kind.default, model
        yield from _kinds_below(model)


class Schemas:
    def __init__(self, loader: Loader) -> None:
        self.loader = loader
        self.library = loader.library
        self.models = file_models()
        self.games = {ruleset.game.id: ruleset.game for ruleset in RULESETS.values()}
        self.type_ids = {id: list(loader.token_types(g).templates) for id, g in self.games.items()}

    def document(self, kind: str, ruleset: Ruleset | None) -> Schema:
        body = self._for_ruleset(kind, ruleset) if ruleset else self._for_all(kind)
        title = f"Hairpin {kind}" + (f" for {ruleset.name}" if ruleset else "")
        fill(body, format={"maximum": FORMAT})
        body = lenient(body, {id: ruleset.name for id, ruleset in RULESETS.items()})
        return {
            "$schema": DIALECT,
            "title": title,
            **body,
            "description": f'A file that starts with "format: {FORMAT}" and "kind: {kind}".',
            "required": list(dict.fromkeys([*_HEADER, *body.get("required", ())])),
            "$defs": {"image": offering(self.library.files("art")), "theme": self._inline_theme},
        }

    def _for_ruleset(self, kind: str, ruleset: Ruleset) -> Schema:
        if kind == "track":
            return self._track(ruleset)
        if kind == "game":
            return self._game(ruleset.game)
        return self._scripted(self.models[kind], ruleset)

    def _for_all(self, kind: str) -> Schema:
        model = self.models[kind]
        common = schema_of(model)
        if kind == "track":
            return _chosen_by(common, "ruleset", {i: self._track(r) for i, r in RULESETS.items()})
        if kind == "map":
            return _chosen_by(common, "layout", {n: self._map(it) for n, it in LAYOUTS.items()})
        if kind == "tokens":
            cases = {
                id: fill(schema_of(model), types=self._token_types(game))
                for id, game in self.games.items()
            }
            return _chosen_by(common, "game", cases)
        if kind == "theme":
            return self._theme()
        if kind == "patch":
            return self._patch(common)
        if kind == "cup":
            tracks = {"type": "string", **offering(self.library.files("tracks"))}
            return fill(common, tracks={"items": tracks})
        # No key of these says whose they are.
        if kind == "game":
            return {**common, "anyOf": [self._game(game) for game in self.games.values()]}
        if kind in BY_RULESET:
            return {**common, "anyOf": [self._scripted(model, r) for r in RULESETS.values()]}
        return common

    def _track(self, ruleset: Ruleset) -> Schema:
        game, layout = ruleset.game, ruleset.layout
        maps = [id for id, name in self._map_layouts.items() if name == layout.name]
        return fill(
            schema_of(ruleset.track),
            ruleset={"const": ruleset.id},
            map=_named_or_inline(maps, self._map(layout, game)),
            players={"items": {"enum": list(ruleset.players)}},
            tokens={"items": self._placement(layout, game)},
            **self._looks(ruleset.track, layout),
            token_types=self._token_types(game),
            rules=partial(schema_of(game.rules)),
        )

    @cached_property
    def _map_layouts(self) -> dict[str, Any]:
        trees = {id: read_file(path, Problems()) for id, path in self.library.files("maps").items()}
        return {id: folded(value_of(tree, "layout")[0]) for id, tree in trees.items() if tree}

    def _map(self, layout: type[Layout[Any]], game: Game | None = None) -> Schema:
        """With no game, its tokens may be those of any that is played on this layout."""
        users = {r.game.id: r.game for r in RULESETS.values() if r.layout.name == layout.name}
        choices = [self._placement(layout, user) for user in ([game] if game else users.values())]
        placement = choices[0] if len(choices) == 1 else {"anyOf": choices or [{}]}
        schema = schema_of(layout.map_model)
        looks = self._looks(layout.map_model, layout)
        return fill(schema, layout={"const": layout.name}, tokens={"items": placement}, **looks)

    def _looks(self, model: type[ContentFile], layout: type[Layout[Any]]) -> dict[str, Schema]:
        at = schema_of(layout.position_model)["properties"]["at"]
        ids = list(themes_for(layout.theme_section, self.library))
        looks: dict[str, Schema] = {
            "theme": {"anyOf": [{"type": "string", **offering(ids)}, {"$ref": "#/$defs/theme"}]},
            "scenery": {"items": fill(schema_of(Scenery), at=at)},
        }
        return {key: schema for key, schema in looks.items() if key in keys_for_looks(model)}

    @cached_property
    def _inline_theme(self) -> Schema:
        """Written once in each schema, since every track and map in it may have one."""
        theme: Schema = lenient(self._theme(), {})
        return theme

    def _theme(self) -> Schema:
        """One that extends another may leave out any key."""
        schema = partial(schema_of(self.models["theme"]))
        return fill(schema, extends=offering(self.library.files("themes")))

    def _placement(self, layout: type[Layout[Any]], game: Game) -> Schema:
        at = schema_of(layout.position_model)["properties"]["at"]
        return self._placed(game, at, self._children(game))

    def _children(self, game: Game) -> Schema:
        """Placements, or changes to them by name. Changes to grandchildren are left open."""
        frames = {r.layout.child_frame: 0 for r in RULESETS.values() if r.game.id == game.id}
        offsets = [schema_of(frame.offset_model)["properties"]["at"] for frame in frames]
        child = self._placed(game, offsets[0] if len(offsets) == 1 else {"anyOf": offsets}, {})
        child["properties"]["at"]["description"] = offsets[0].get("description", "An offset.")
        del child["required"]
        named = {"anyOf": [child, {"enum": [False, "none"]}]}
        return {"type": ["array", "object", "null"], "items": child, "additionalProperties": named}

    def _placed(self, game: Game, at: Schema, children: Schema) -> Schema:
        return fill(
            schema_of(Placement),
            type=offering(self.type_ids[game.id]),
            at=at,
            children=children,
            look=schema_of(Look),
            body=schema_of(Body),
            traits=partial(schema_of(game.traits)),
        )

    def _token_types(self, game: Game) -> Schema:
        template = fill(schema_of(TokenType), traits=partial(schema_of(game.traits)))
        told = {"description": template["properties"]["children"]["description"]}
        template["properties"]["children"] = {**self._children(game), **told}
        template["properties"]["extends"] = {
            "type": "string",
            "description": "The token type that this one starts from.",
            **offering(self.type_ids[game.id]),
        }
        return {"additionalProperties": template}

    def _game(self, game: Game) -> Schema:
        racers = {"additionalProperties": schema_of(game.racer)}
        return fill(schema_of(self.models["game"]), racers=racers, rules=schema_of(game.rules))

    def _patch(self, common: Schema) -> Schema:
        targets = {f"^games/{id}$": [self._game(g)] for id, g in self.games.items()}
        targets["^tracks/"] = [self._track(ruleset) for ruleset in RULESETS.values()]
        targets["^maps/"] = [self._map(layout) for layout in LAYOUTS.values()]
        common["allOf"] = [
            {
                "if": {"properties": {"target": {"pattern": pattern}}},
                "then": {"properties": dict.fromkeys(("set", "add"), partial({"anyOf": wholes}))},
            }
            for pattern, wholes in targets.items()
        ]
        ids = (f"{folder}/{id}" for folder in PATCHABLE for id in self.library.files(folder))
        return fill(common, target=offering(ids))

    def _scripted(self, model: type[ContentFile], ruleset: Ruleset) -> Schema:
        """A scenario, a lesson or a challenge."""
        track = self._track(ruleset)
        box = self.loader.box(ruleset.game, Problems())
        outcome = {
            "finished": {"type": "boolean", "description": "Whether someone has won."},
            "winners": {"type": "array", "items": {"type": "integer"}, "description": "Seats."},
        }
        actions = {
            "items": {
                "anyOf": [f for kind in (*ruleset.actions, Answer, AskBot) for f in _forms_of(kind)]
            }
        }
        schema = schema_of(model)
        keys = schema["properties"]
        verb = offering(verbs_of(ruleset))
        event_ids = offering(kind.type for kind in (*ruleset.events, *ENGINE_EVENTS))
        if steps := keys.get("steps"):
            fill(steps["items"], solution=actions, rivals=actions, allow={"items": verb})
            fill(steps["items"], until=event_ids, retry_on={"items": event_ids})
        if "goal" in keys:
            for part in (keys["goal"], keys["limits"]["items"], keys["stars"]["items"]):
                fill(part, event=event_ids, action=verb)
            plans = {"items": {"anyOf": [{"type": "array", **actions}, actions["items"]]}}
            fill(schema, solution=actions, rivals=plans, allow={"items": verb})
        return fill(
            schema,
            track=_named_or_inline(list(self.library.files("tracks")), track),
            racers={"items": {"type": "string", **offering(box.racers if box else ())}},
            options=partial(track["properties"]["options"]),
            setup=schema_of(ruleset.setup),
            actions=actions,
            expect={"properties": outcome},
        )


def _chosen_by(common: Schema, key: str, cases: Mapping[str, Schema]) -> Schema:
    """A schema in which the value under `key` decides what else there may be."""
    del common["additionalProperties"]
    common["allOf"] = [
        {"if": {"properties": {key: {"const": value}}, "required": [key]}, "then": case}
        for value, case in cases.items()
    ]
    # What differs by case must not be held to the common model as well.
    for name, part in common["properties"].items():
        if any(case["properties"].get(name) != part for case in cases.values()):
            common["properties"][name] = {"description": part.get("description", "")}
    return fill(common, **{key: {"enum": list(cases)}})


def _named_or_inline(ids: list[str], schema: Schema) -> Schema:
    needed = [key for key in schema.get("required", ()) if key not in (*_HEADER, "name")]
    return {"anyOf": [{"type": "string", **offering(ids)}, {**schema, "required": needed}]}


_REFUSED = {
    "type": ["boolean", "string"],
    "description": "In a scenario: it must be refused. Write true, or part of the reason.",
}


def _forms_of(action: type[Action]) -> Iterator[Schema]:
    """The ways to write an action: see `Action`."""
    schema, names = schema_of(action), [field.name for field in fields(action)]
    keys, needed = schema["properties"], schema.get("required", [])
    told = {"description": schema["description"]} if "description" in schema else {}
    if not needed:
        yield {"const": action.verb, **told}
    first = keys.pop(names[0]) if names else {"type": "boolean"}
    if not names or names[0] not in needed:
        first = {"anyOf": [first, {"type": "null"}]}
    seat = {"type": "integer", "minimum": 0, "description": GLOSSARY["seat"]}
    yield {
        "type": "object",
        "properties": {action.verb: {**first, **told}, "refused": _REFUSED, **keys, "seat": seat},
        "required": [action.verb, *(name for name in needed if name in keys)],
        "additionalProperties": False,
    }
