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
from game.engine.ruleset import RULESETS
from game.play.languages import load_language

ROOT = Path(__file__).resolve().parent.parent
# For each function, which of its arguments are sentences.
TRANSLATING = {"tr": slice(1), "tr_count": slice(2), "listed": slice(1, 2)}
# The keys of content files whose values players read.
READ_KEYS = {"name", "description", "difficulty", "help", "say", "retry"}
READ_FOLDERS = ("games", "tokens", "tracks", "cups", "lessons")


def in_code() -> Iterator[str]:
    yield "and"
    for path in sorted((ROOT / "game").rglob("*.py")):
        for call in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(call, ast.Call) and (name := getattr(call.func, "id", "")) in TRANSLATING:
                for argument in call.args[TRANSLATING[name]]:
                    if isinstance(argument, ast.Constant):
                        yield str(argument.value)


def in_rulesets() -> Iterator[str]:
    for ruleset in RULESETS.values():
        yield ruleset.name
        options: Any = ruleset.track.model_fields["options"].annotation
        for field in options.model_fields.values():
            if choices := (field.json_schema_extra or {}).get("choices"):
                yield from (field.title, *choices)


def in_content(value: Any, read: bool = False) -> Iterator[str]:
    if isinstance(value, dict):
        for key, item in value.items():
            if key not in ("tokens", "setup"):  # their names are nodes' names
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
    return list(dict.fromkeys([*in_code(), *in_rulesets(), *in_content(trees)]))


def main() -> None:
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    language = load_language(open_loader().library, sys.argv[1])
    for sentence in english():
        if language is None or sentence not in language.sentences:
            quoted = json.dumps(sentence, ensure_ascii=False)
            print(f"  {quoted}: {quoted}")


if __name__ == "__main__":
    main()
