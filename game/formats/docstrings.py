"""Reads the docstrings under a model's fields.

Pydantic can do it too, but only as each class is made, which slows every launch.
"""

import ast
import inspect
from functools import cache
from itertools import pairwise
from textwrap import dedent


def field_docstring(model: type, name: str) -> str | None:
    """In the class that last declared the field."""
    owner = next((c for c in model.__mro__ if name in inspect.get_annotations(c)), None)
    return _docstrings(owner).get(name) if owner else None


@cache
def _docstrings(model: type) -> dict[str, str]:
    try:
        [definition] = ast.parse(dedent(inspect.getsource(model))).body
    except (OSError, TypeError, ValueError, SyntaxError):
        return {}
    found = {}
    for field, after in pairwise(getattr(definition, "body", ())):
        match field, after:
            case ast.AnnAssign(target=ast.Name(name)), ast.Expr(ast.Constant(str(text))):
                found[name] = inspect.cleandoc(text)
    return found
