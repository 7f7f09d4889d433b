"""Writes the token types that a track needs as its own, where they change no other track."""

from dataclasses import replace
from itertools import count
from pathlib import Path
from typing import Any

from game.content.boxes import NOTHING, Definition, TokenTypes
from game.content.child_lists import layers_in
from game.content.library import real
from game.editor.copying import is_shipped
from game.editor.sharing.parcel import Parcel
from game.editor.sharing.references import References
from game.formats.model import folded
from game.formats.problems import Place
from game.formats.tree import Mapping, copied, merged


def own_types(
    types: TokenTypes, references: References, track: Path, *, all_changes: bool
) -> dict[str, Any]:
    """The track's `token_types`. With `all_changes`, it has each change to a shipped type."""
    own = [each for each in types.definitions if real(Path(each.written.place.file)) == track]
    shipped = {each.id for each in types.definitions if is_shipped(Path(each.written.place.file))}
    wanted = {each.id for each in own} | (shipped if all_changes else set())

    def must_travel(each: Definition) -> bool:
        return each in own or not references.is_there(each.written.place.file)

    needed: set[str] = set()
    while new := (wanted | _named(types, references, Place(str(track)))) - needed:
        needed |= new
        for each in (each for each in types.definitions if each.id in new):
            wanted |= {each.base} if each.base else set()
            if must_travel(each):
                references.rewritten(each.written, each.written.place)
            elif each.id not in shipped:
                _note_words(each, references)
    chosen = [each for each in types.definitions if each.id in needed and must_travel(each)]
    references.taken += [Path(each.written.place.file) for each in chosen if each not in own]
    repainted = _repainted(types, needed if all_changes else needed - shipped, references)
    return {
        id: _as_written(each, id, references) for id, each in _once_each(chosen + repainted).items()
    }


def _note_words(each: Definition, references: References) -> None:
    """A type that the receiver has may hold one that the receiver has not."""
    trial = References(references.loader, Parcel(references.library, ""), references.mods, None)
    trial.rewritten(each.written, each.written.place)
    references.words |= trial.words


def _named(types: TokenTypes, references: References, track: Place) -> set[str]:
    """By name or, as with a chip's look, by the value of a trait."""
    met = {(folded(word), place.file) for word, place in references.words}
    met |= {(folded(word), track.file) for word in references.parcel.words}
    ids = {types.id_placed(word, Place(file)) for word, file in met if word[:1].isalnum()}
    words = {word for word, _ in met}
    for id, template in types.templates.items():
        if any(isinstance(value, str) and value in words for value in template.traits.values()):
            ids.add(id)
    return ids & types.written.keys()


def _repainted(types: TokenTypes, ids: set[str], references: References) -> list[Definition]:
    """A picture in the author's folder may stand in for the one that a type came with."""
    found = []
    for id, template in types.templates.items():
        place, image = template.place("look", "image"), template.look.image
        path = references.library.files("art").get(image or "")
        is_own = path and not references.is_there(path) and path not in references.provided
        if id in ids and is_own and references.is_there(place.file):
            found.append(Definition(id, id, copied({"look": {"image": image}}, place)))
    return found


def _once_each(definitions: list[Definition]) -> dict[str, Definition]:
    """A mapping has each key once. So a change joins the definition before it, or renames that."""
    kept: list[Definition] = []
    for each in definitions:
        index = next((n for n, other in enumerate(kept) if other.id == each.id), None)
        if index is None:
            kept.append(each)
            continue
        earlier, later = kept[index], kept[index + 1 :]
        both_have_children = layers_in(earlier.written) and layers_in(each.written)
        is_extended = any(other.base == each.id for other in later)
        if each.base == each.id and not both_have_children and not is_extended:
            kept[index] = replace(earlier, written=merged(earlier.written, each.written))
            continue
        names = (f"{each.id}-base-{number}" for number in count(1))
        name = next(n for n in names if all(n != other.id for other in definitions + kept))
        rest = (replace(d, base=name) if d.base == each.id else d for d in [*later, each])
        kept[index:] = [replace(earlier, id=name), *rest]
    return {each.id: each for each in kept}


def _as_written(each: Definition, id: str, references: References) -> dict[str, Any]:
    written: Mapping = each.written
    data: dict[str, Any] = references.rewritten(written, written.place)
    if each.base != id:
        # Without this, it would be taken for a change to any type of the receiver's of this name.
        data["extends"] = each.base or NOTHING
    return data
