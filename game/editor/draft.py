"""What can be made of a track's text, however many faults it has."""

from collections.abc import Iterator
from functools import cached_property
from pathlib import Path
from typing import Any

from game.content.board import read_layout
from game.content.documents import check_header, chosen, follow, value_of
from game.content.images import with_full_image_ids
from game.content.library import real
from game.content.loader import Loader
from game.content.patches import target_of
from game.editor.fields import Field, fields_of
from game.editor.text.changes import Steps, value_at
from game.editor.text.spans import key_for
from game.engine.layouts import Layout
from game.engine.rules.ruleset import RULESETS, Ruleset
from game.engine.rules.track import Track
from game.formats.model import folded
from game.formats.problems import Place, Problems
from game.formats.reader import read_text
from game.formats.tree import Mapping, Sequence, inferred


class Draft:
    """A track that the loader refuses may still have a ruleset and a map, and so a board."""

    def __init__(self, text: str, path: Path, loader: Loader, after: "Draft | None" = None) -> None:
        """With `after`, the version before it, the checks wait until their results are asked for.

        They take long on a large map, and a stroke of the brush should show at once.
        """
        self.text, self.path, self.loader = text, path, loader
        self._earlier: Draft | None = after.last_checked if after else None
        self._problems = Problems()
        self._track: Track | None = None
        self.ruleset: Ruleset | None = None
        self.layout: Layout[Any] | None = None
        self.map_path: Path | None = None
        """The map's own file, which other tracks may share."""
        self.tree = Mapping()
        """The track, with the map itself under "map" wherever that is written."""
        self.pictured = self.tree
        """The same, with the short names that a mod may give its images written in full."""
        if (tree := read_text(text, str(path), self._problems)) is not None:
            self._resolve(tree)

    def _resolve(self, tree: Mapping) -> None:
        check_header(tree, "track", self._problems)
        kind, place = value_of(tree, "kind")
        if kind is not None and folded(kind) != "track":
            advice = '"hairpin new RULESET --map FILE" starts a track on it'
            advice = advice if folded(kind) == "map" else "choose a track"
            self._problems.error(place, f'a track is needed here, not "{kind}"; {advice}')
            return
        try:
            if self._earlier is None:
                self._track = self.loader.resolve(tree, self.path, self._problems)
        except Exception as error:  # a fault in a mod's check must not cost the author's work
            self._problems.error(tree.place, f"the ruleset's check failed: {error!r}")
        library, known = self.loader.library, Problems()
        self.ruleset = RULESETS.get(chosen(tree, "ruleset", RULESETS, known) or "")
        map_tree, self.map_path = follow(library, tree, "map", known) or (None, None)
        self._warn_of_patches()
        if map_tree is None or self.ruleset is None:
            return
        if self.map_path:  # as the loader has it, so that what is drawn is what is edited
            map_tree = self.loader.patched(map_tree, self.map_path, known)
        layout = self._track.layout if self._track else read_layout(map_tree, library, known, tree)
        self.layout = layout if isinstance(layout, self.ruleset.layout) else None
        self.tree, key = tree.without(), key_for("map", tree)
        self.tree[key] = map_tree
        self.pictured = with_full_image_ids(self.tree, library)

    def _warn_of_patches(self) -> None:
        for patch in self.loader.patches:
            if real(target_of(patch, self.loader.library)) == real(self.path):
                message = "this patch changes the track in play; the editor shows it unpatched"
                self._problems.warning(patch.place("target"), message)

    @property
    def last_checked(self) -> "Draft":
        """For what is drawn at each frame, which must not set off the checks."""
        return self._earlier or self

    @property
    def checked(self) -> "Draft":
        return self._with_checks if self._earlier else self

    @cached_property
    def _with_checks(self) -> "Draft":
        return Draft(self.text, self.path, self.loader)

    @property
    def problems(self) -> Problems:
        return self.checked._problems

    @property
    def track(self) -> Track | None:
        return self.checked._track

    @property
    def playable(self) -> Track | None:
        return None if self.problems.errors else self.track

    @cached_property
    def data(self) -> Any:
        return inferred(self.tree)

    def value(self, path: Steps) -> Any:
        return value_at(self.data, path)

    def fields(self, owner: Steps) -> dict[str, Field]:
        """Of the track, at (), or of its map, at ("map",)."""
        assert self.ruleset is not None
        layout = self.ruleset.layout
        return fields_of(layout.map_model if owner else self.ruleset.track, layout)

    def path_to(self, place: Place) -> Steps | None:
        """The innermost value that is written at a place."""
        return self._paths.get(place)

    @cached_property
    def _paths(self) -> dict[Place, Steps]:
        # Where an alias repeats a value, the first of them is the one that is written there.
        last_first = list(_places(self.tree, ()))[::-1]
        return dict(sorted(last_first, key=lambda pair: len(pair[1])))


def _places(tree: Any, path: Steps) -> Iterator[tuple[Place, Steps]]:
    if isinstance(tree, Mapping):
        for key, item in tree.items():
            inner = (*path, folded(key))
            yield from ((tree.key_places[key], inner), (tree.places[key], inner))
            yield from _places(item, inner)
    elif isinstance(tree, Sequence):
        for index, item in enumerate(tree):
            yield tree.places[index], (*path, index)
            yield from _places(item, (*path, index))
