"""Lists what a language has yet to translate: python tools/sentences.py CODE

The lines that it prints go under `sentences:` in languages/CODE.yaml.
"""

import ast
import json
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import yaml

from game.cli.arguments import open_loader
from game.editor.fields import Field, fields_of
from game.editor.panels.inspector import NOT_SETTINGS
from game.engine.layouts.table import TableLayout
from game.engine.rules.ruleset import RULESETS
from game.formats.kinds.bodies import Body
from game.player.languages import load_language
from game.rulesets import register_shipped
from game.rulesets.crash_cup.model.content import COLOURS

ROOT = Path(__file__).resolve().parent.parent
# Only commands run these, and commands speak English.
COMMANDS_ONLY = (ROOT / "game/cli", ROOT / "game/authoring")
PLAYTEST = ROOT / "game/authoring/playtest"
"""The editor shows its findings."""
# For each function, which of its arguments are sentences.
TRANSLATING = {"tr": slice(1), "tr_count": slice(2), "listed": slice(1, 2)}
# The keys of content files whose values players read.
READ_KEYS = {"name", "description", "difficulty", "help", "say", "retry"}
# The names under these are nodes' names.
NODE_KEYS = ("tokens", "setup", "children", "banners", "start", "gates", "checkpoints", "finish")
READ_FOLDERS = (
    "games",
    "tokens",
    "tracks",
    "maps",
    "cups",
    "lessons",
    "challenges",
    "starters",
    "themes",
)


def in_code() -> Iterator[str]:
    yield from ("and", *COLOURS)
    for path in sorted((ROOT / "game").rglob("*.py")):
        if any(map(path.is_relative_to, COMMANDS_ONLY)) and not path.is_relative_to(PLAYTEST):
            continue
        for call in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(call, ast.Call) and (name := getattr(call.func, "id", "")) in TRANSLATING:
                for argument in call.args[TRANSLATING[name]]:
                    if isinstance(argument, ast.Constant):
                        yield str(argument.value)


def in_rulesets() -> Iterator[str]:
    """Their names, and what the set-up screen and the editor show of their models."""
    register_shipped()
    for ruleset in RULESETS.values():
        yield ruleset.name
        for owner, model in (((), ruleset.track), (("map",), ruleset.layout.map_model)):
            for key, field in fields_of(model, ruleset.layout).items():
                if key == "options" or key not in NOT_SETTINGS[owner]:
                    yield from in_field(field)
        offset = fields_of(ruleset.layout.child_frame.offset_model, ruleset.layout)["at"]
        yield offset.about
    for field in fields_of(Body, TableLayout).values():
        yield from (field.title, field.about)


def in_field(field: Field) -> Iterator[str]:
    if field.kind == "other":
        return
    if field.on_board or field.kind != "record":
        yield from (field.noun if field.on_board else field.title, field.about)
        # A choice with no label of its own, such as a hex's side, is shown as it is written.
        yield from (label for label, value in field.choices.items() if label != value)
    if field.on_board or not field.many:
        for part in field.parts.values():
            if part.kind != "record":
                yield from in_field(part)


def in_content(value: Any, read: bool = False) -> Iterator[str]:
    if isinstance(value, dict):
        for key, item in value.items():
            if key in ("types", "token_types"):  # a type with no name goes by its id
                unnamed = (id for id, kind in item.items() if "name" not in kind)
                yield from (id.replace("-", " ").capitalize() for id in unnamed)
            if key not in NODE_KEYS:
                yield from in_content(item, read or key in READ_KEYS)
    elif isinstance(value, list):
        for item in value:
            yield from in_content(item, read)
    elif read and isinstance(value, str):
        yield value


def english() -> list[str]:
    """Every sentence that a player of the shipped games can see."""
    files = (path for name in READ_FOLDERS for path in (ROOT / "content" / name).rglob("*.yaml"))
    trees = [yaml.safe_load(path.read_text("utf-8")) for path in sorted(files)]
    return list(dict.fromkeys(filter(None, [*in_code(), *in_rulesets(), *in_content(trees)])))


def quoted(sentence: str) -> str:
    """The reader would take a bare minus sign for a hyphen."""
    return json.dumps(sentence, ensure_ascii=False).replace("\u2212", r"\u2212")


def main() -> None:
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    language = load_language(open_loader().library, sys.argv[1])
    for sentence in english():
        if language is None or sentence not in language.sentences:
            print(f"  {quoted(sentence)}: {quoted(sentence)}")


if __name__ == "__main__":
    main()
