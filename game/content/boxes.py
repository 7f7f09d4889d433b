"""Reads what comes in a game's box: its racers, rule numbers and token types."""

from dataclasses import dataclass
from typing import Any

from game.content.documents import open_document
from game.content.library import Library
from game.engine.ruleset import RULESETS, Game
from game.formats.games import GameFile
from game.formats.model import folded
from game.formats.problems import Place, Problems
from game.formats.tokens import TokensFile, TokenType
from game.formats.tree import Mapping, merged
from game.formats.validation import validate
from game.words import suggestion


@dataclass(frozen=True)
class Box:
    file: GameFile
    racers: dict[str, Any]
    rules: Any
    types: "TokenTypes"


def known_games() -> dict[str, Game]:
    return {ruleset.game.id: ruleset.game for ruleset in RULESETS.values()}


def check_image(library: Library, image: str | None, place: Place, problems: Problems) -> None:
    if image is not None and image not in library.files("art"):
        problems.error(place, f'unknown image "{image}"; {suggestion(image, library.files("art"))}')


class TokenTypes:
    """Templates by id, kept also as written so that others can extend or override them."""

    def __init__(self, library: Library, game: Game) -> None:
        self.library = library
        self.game = game
        self.written: dict[str, Mapping] = {}
        self.templates: dict[str, TokenType] = {}

    def extended(self, definitions: Mapping, problems: Problems) -> "TokenTypes":
        """These types and more. A definition of an id that exists changes that type."""
        more = TokenTypes(self.library, self.game)
        more.written, more.templates = dict(self.written), dict(self.templates)
        for key, definition in definitions.items():
            if isinstance(definition, Mapping):
                more._define(folded(key), definition, problems)
        return more

    def _define(self, type_id: str, definition: Mapping, problems: Problems) -> None:
        base = folded(str(definition.get("extends", type_id)))
        if base not in self.written and "extends" in definition:
            message = f'no token type "{base}" is defined before this one'
            problems.error(
                definition.places["extends"], f"{message}; {suggestion(base, self.written)}"
            )
        written = definition.without("extends")
        if base in self.written:
            written = merged(self.written[base], written)
        if template := self.build(written, problems):
            self.written[type_id], self.templates[type_id] = written, template

    def build(self, written: Mapping, problems: Problems) -> TokenType | None:
        template = validate(TokenType, written, problems)
        if template is None:
            return None
        check_image(self.library, template.look.image, template.place("look", "image"), problems)
        traits = validate(self.game.traits, template.written("traits"), problems)
        typed = traits.model_dump(mode="json", exclude_unset=True) if traits else {}
        return template.model_copy(update={"traits": typed})


def read_tokens_file(tree: Mapping, problems: Problems) -> TokensFile | None:
    file = validate(TokensFile, tree, problems)
    if file and file.game not in known_games():
        hint = suggestion(file.game, known_games())
        problems.error(file.place("game"), f'unknown game "{file.game}"; {hint}')
        return None
    return file


def read_tokens_files(library: Library, problems: Problems) -> list[TokensFile]:
    trees = (open_document(path, "tokens", problems) for path in library.files("tokens").values())
    return [file for tree in trees if tree and (file := read_tokens_file(tree, problems))]


def read_box(tree: Mapping, types: TokenTypes, problems: Problems) -> Box | None:
    game, found = types.game, Problems()
    file = validate(GameFile, tree, found)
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
    return None if found.errors else Box(file, racers, rules, types)
