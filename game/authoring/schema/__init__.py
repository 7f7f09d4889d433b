"""JSON Schemas of content files, with which a text editor completes and checks as one types."""

import json
from pathlib import Path

from game.authoring.schema.kinds import BY_RULESET, Schemas, file_models
from game.authoring.schema.models import Schema
from game.content.folders import user_folder
from game.content.loader import Loader
from game.content.writing import write_file
from game.engine.rules.ruleset import RULESETS, Ruleset

__all__ = ["all_schemas", "schema_folder", "schema_name", "write_schema", "write_schemas"]


def schema_folder() -> Path:
    return user_folder() / "schemas"


def schema_name(kind: str, ruleset: Ruleset | str | None = None) -> str:
    """The file that best describes this kind of content, for this ruleset or for any."""
    if ruleset is None or kind not in BY_RULESET:
        return f"{kind}.schema.json"
    ruleset_id = ruleset if isinstance(ruleset, str) else ruleset.id
    return f"{kind}-{ruleset_id.replace('/', '-')}.schema.json"


def all_schemas(loader: Loader) -> dict[str, Schema]:
    """By file name. Each stands alone."""
    schemas, found = Schemas(loader), {}
    for kind in file_models():
        for ruleset in (None, *(RULESETS.values() if kind in BY_RULESET else ())):
            found[schema_name(kind, ruleset)] = schemas.document(kind, ruleset)
    return found


def write_schemas(folder: Path, loader: Loader | None = None) -> list[Path]:
    """Write the schemas of every registered ruleset, and return their paths."""
    schemas = all_schemas(loader or Loader())
    return [_write(folder / name, schema) for name, schema in schemas.items()]


def write_schema(kind: str, ruleset: Ruleset, loader: Loader) -> Path:
    """Just the one that a new file names. All of them would keep its author waiting."""
    schema = Schemas(loader).document(kind, ruleset)
    return _write(schema_folder() / schema_name(kind, ruleset), schema)


def _write(path: Path, schema: Schema) -> Path:
    write_file(path, json.dumps(schema, ensure_ascii=False).encode() + b"\n")
    return path
