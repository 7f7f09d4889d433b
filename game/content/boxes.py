"""Reads what comes in a game's box: its racers, rule numbers and token types."""

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from game.content.child_lists import Layer, layers_in, without_children
from game.content.code import find_script
from game.content.documents import open_document
from game.content.images import check_image, with_full_image_ids
from game.content.library import Library
from game.content.prefabs import Expansion, descendants
from game.engine.rules.ruleset import RULESETS, Game
from game.formats.kinds.games import GameFile
from game.formats.kinds.tokens import Placement, TokensFile, TokenType
from game.formats.model import folded
from game.formats.problems import Place, Problems
from game.formats.spellings import meant
from game.formats.tree import Mapping, merged
from game.formats.validation import validate
from game.words import suggestion

# A type that extends this starts afresh, whatever other type has its name.
NOTHING = "nothing"


@dataclass(frozen=True, eq=False)
class Definition:
    """One entry under `types` or `token_types`."""

    id: str
    base: str | None
    """The type that it starts from: its own id, if it is a change."""
    written: Mapping
    """Without `extends`."""


@dataclass(frozen=True)
class Box:
    file: GameFile
    racers: dict[str, Any]
    rules: Any
    types: "TokenTypes"
    written: Mapping


def known_games() -> dict[str, Game]:
    return {ruleset.game.id: ruleset.game for ruleset in RULESETS.values()}


class TokenTypes:
    """Templates by id, kept also as written so that others can extend or override them."""

    def __init__(self, library: Library, game: Game) -> None:
        self.library = library
        self.game = game
        self.written: dict[str, Mapping] = {}
        self.templates: dict[str, TokenType] = {}
        self.full_names: dict[str, str] = {}
        """The ids of mods' types, by MOD-ID/NAME. The id is the name alone unless that is taken."""
        self.layers: dict[str, tuple[Layer, ...]] = {}
        """Of each prefab, its `children` as written, after those that it inherits."""
        self.faults: dict[str, Problems] = {}
        """In each prefab's children. They spoil the tracks that place it."""
        self.definitions: list[Definition] = []
        """In the order that they were read."""

    def id_of(self, name: str, place: Place) -> str:
        """The type that a name means in this place: in a mod, its own comes first."""
        mod = self.library.mod_at(place.file)
        own = mod and self.full_names.get(f"{mod.id}/{name}")
        return own or self.full_names.get(name, name)

    def id_placed(self, name: str, place: Place) -> str:
        """Like `id_of`, and a type may be spelt as in "Oil Slick"."""
        id = self.id_of(name, place)
        return id if id in self.written else meant(id, self.written) or id

    def extended(self, definitions: Mapping, problems: Problems) -> "TokenTypes":
        """These types and more. A definition of an id that exists changes that type."""
        more = TokenTypes(self.library, self.game)
        more.written, more.templates = dict(self.written), dict(self.templates)
        more.full_names, more.definitions = dict(self.full_names), list(self.definitions)
        more.layers, more.faults = dict(self.layers), dict(self.faults)
        for key, definition in definitions.items():
            if isinstance(definition, Mapping):
                name, place = folded(key), definitions.key_places[key]
                anew = "extends" in definition and not more._is_tokens_file(place)
                claim = more._take_over if anew else more._claim
                more._define(claim(name, place), definition, problems)
        changed = {id for id, kind in more.templates.items() if kind is not self.templates.get(id)}
        stale = [
            id
            for id in more.layers
            if id in changed or any(c.type in changed for c in descendants(more.templates[id]))
        ]
        Expansion(more, stale).expand_all(problems)
        return more

    def _is_tokens_file(self, place: Place) -> bool:
        return Path(place.file) in self.library.files("tokens").values()

    def _take_over(self, name: str, place: Place) -> str:
        """On its own track, a type that says what it extends has its name, whoever else has."""
        self.full_names.pop(name, None)
        if (mod := self.library.mod_at(place.file)) and "/" not in name:
            self.full_names[f"{mod.id}/{name}"] = name
        return name

    def _claim(self, name: str, place: Place) -> str:
        """The id that a definition is for. Two mods that each add a type of one name keep both."""
        mod, id = self.library.mod_at(place.file), self.id_of(name, place)
        if (
            mod is None
            or "/" in name
            or (id in self.written and id not in self.full_names.values())
        ):
            return id
        full = f"{mod.id}/{name}"
        return self.full_names.setdefault(full, full if name in self.written else name)

    def _define(self, type_id: str, definition: Mapping, problems: Problems) -> None:
        base = type_id
        if "extends" in definition:
            base = self.id_of(folded(str(definition["extends"])), definition.places["extends"])
        if base not in self.written and "extends" in definition and base != NOTHING:
            message = f'no token type "{base}" is defined before this one'
            problems.error(
                definition.places["extends"], f"{message}; {suggestion(base, self.written)}"
            )
        written = without_children(definition.without("extends"))
        if known := (base if base in self.written else None):
            written = merged(self.written[base], written)
        if template := self.build(written, problems):
            self.written[type_id], self.templates[type_id] = written, template
            self.definitions.append(Definition(type_id, known, definition.without("extends")))
            self.layers[type_id] = (*self.layers.get(base, ()), *layers_in(definition))
            if not self.layers[type_id]:
                del self.layers[type_id]

    def overridden(self, placement: Placement, problems: Problems) -> TokenType | None:
        """A placement's type, with its changes to all but the children."""
        if placement.type not in self.templates:
            hint = suggestion(placement.type, self.templates)
            problems.error(
                placement.place("type"), f'unknown token type "{placement.type}"; {hint}'
            )
            return None
        overrides = Mapping(placement.place())
        for key in ("look", "body", "traits", "properties"):
            if getattr(placement, key):
                overrides.put(key, placement.written(key), *[placement.place(key)] * 2)
        if placement.script:
            overrides.put("script", placement.script, *[placement.place("script")] * 2)
        if not overrides:
            return self.templates[placement.type]
        return self.build(merged(self.written[placement.type], overrides), problems)

    def build(self, written: Mapping, problems: Problems) -> TokenType | None:
        template = validate(TokenType, with_full_image_ids(written, self.library), problems)
        if template is None:
            return None
        check_image(self.library, template.look.image, template.place("look", "image"), problems)
        traits = validate(self.game.traits, template.written("traits"), problems)
        typed = traits.model_dump(mode="json", exclude_unset=True) if traits else {}
        script = template.script and find_script(
            template.script, template.place("script"), self.library, problems
        )
        return template.model_copy(update={"traits": typed, "script": script})


def read_tokens_file(tree: Mapping, problems: Problems) -> TokensFile | None:
    file = validate(TokensFile, tree, problems)
    if file and (game := meant(file.game, known_games())):
        file = file.model_copy(update={"game": game})
    if file and file.game not in known_games():
        hint = suggestion(file.game, known_games())
        problems.error(file.place("game"), f'unknown game "{file.game}"; {hint}')
        return None
    return file


def read_tokens_files(paths: Iterable[Path], problems: Problems) -> list[TokensFile]:
    trees = (open_document(path, "tokens", problems) for path in paths)
    return [file for tree in trees if tree and (file := read_tokens_file(tree, problems))]


def changed_box(box: Box, changes: Mapping, problems: Problems) -> Box:
    return (read_box(merged(box.written, changes), box.types, problems) if changes else box) or box


def read_box(tree: Mapping, types: TokenTypes, problems: Problems) -> Box | None:
    game, found = types.game, Problems()
    file = validate(GameFile, with_full_image_ids(tree, types.library, "car"), found)
    if file is None:
        problems.extend(found)
        return None
    racers = {}
    for key, written in file.written("racers").items():
        if racer := validate(game.racer, written, found):
            racers[folded(key)] = racer
            check_image(types.library, racer.car, racer.place("car"), found)
            check_image(types.library, racer.portrait, racer.place("portrait"), found)
    most = max(max(ruleset.players) for ruleset in RULESETS.values() if ruleset.game is game)
    if len(file.racers) < most:
        found.error(file.place("racers"), f"there are too few racers; list at least {most}")
    rules = validate(game.rules, file.written("rules"), found)
    problems.extend(found)
    return None if found.errors else Box(file, racers, rules, types, tree)
