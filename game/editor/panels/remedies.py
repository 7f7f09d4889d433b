"""What mends a problem in the editor. It follows from the problem's path in the file."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from game.editor.board.things import Thing
from game.editor.panels.inspector import Inspector
from game.editor.panels.toolbox import Toolbox
from game.editor.panels.wording import cause_of
from game.editor.text.changes import Steps
from game.editor.text.rows import ROWS
from game.editor.tools.links import is_link
from game.editor.tools.tool import Tool
from game.formats.problems import Problem
from game.words import tr


class Remedy(NamedTuple):
    words: str
    """What is wrong, and what to do about it."""
    label: str
    act: Callable[[], None]


class Remedies:
    def __init__(self, toolbox: Toolbox, inspector: Inspector) -> None:
        self.toolbox, self.inspector = toolbox, inspector
        self.stage, self.bench = toolbox.stage, toolbox.stage.bench

    def of(self, problem: Problem) -> Remedy | None:
        """None if only a text editor can mend it."""
        things = self.bench.things
        if (path := things.draft.path_to(problem.place)) is None:
            path = ROWS if problem in things.spots else () if problem.lacks else None
        if path is None:
            return None
        cause, thing = cause_of(problem, things), things.at_path(path)
        wanted = problem.lacks or ("road" if path == ROWS else None if thing else _key(path))
        if tool := next(
            (t for t in self.stage.offered().values() if wanted and t.makes(wanted)), None
        ):
            advice = tr("Use the {tool} tool.", tool=tool.title)
            return Remedy(f"{cause} {advice}", tool.title, partial(self._take, tool, problem))
        path = (*path, problem.lacks) if problem.lacks else path
        if thing:
            return self._on_thing(thing, path, cause, problem)
        key = _key(path[:2] if path[:1] == ("map",) else path[:1])
        if page := next(filter(None, (each.page_for(key) for each in self.toolbox.shelves)), None):
            title, turn_to = page
            advice = tr("Choose another on the {page} page.", page=title)
            return Remedy(f"{cause} {advice}", title, turn_to)
        if found := self.inspector.find(path) or self.inspector.find(path[-1:]):
            tab, setting = found
            title = tr(setting.field.title)
            advice = tr("Change the setting {setting}.", setting=title)
            return Remedy(f"{cause} {advice}", title, partial(self.inspector.show, tab, setting.id))
        return None

    def _on_thing(self, thing: Thing, path: Steps, cause: str, problem: Problem) -> Remedy | None:
        key, select = _key(path[: len(thing.path) + 1]), partial(self._select, thing, problem)
        if path == thing.path or key in ("at", "from", "to", "through", "route"):
            advice = (
                tr("Drag it, or an end of it.")
                if thing.field.is_line
                else tr("Drag it elsewhere, or delete it.")
            )
            return Remedy(f"{cause} {advice}", tr("Select it"), select)
        if key in ("facing", "side", "angle") and self.bench.turned(thing, 1):
            return Remedy(f"{cause} {tr('Select it, and press Turn.')}", tr("Select it"), select)
        if key in ("body", "children") and self.bench.can_tune(thing):
            tune = partial(self._select, thing, problem, _key(path), tuning=True)
            return Remedy(f"{cause} {tr('Change it in its settings.')}", tr("Settings"), tune)
        tool = self.stage.offered().get(f"token-{thing.part('type')}")
        if key == "traits" and tool and thing.template and is_link(thing.template):
            advice = tr("With the {tool} tool, drag from its square to another.", tool=tool.title)
            return Remedy(f"{cause} {advice}", tool.title, partial(self._take, tool, problem))
        part = thing.field.parts.get(key)
        if part and part.kind not in ("other", "record") and key != "image":
            advice = tr("Change the setting {setting}.", setting=tr(part.title))
            return Remedy(f"{cause} {advice}", tr(part.title), partial(select, key))
        return Remedy(f"{cause} {tr('Delete it, and place it anew.')}", tr("Select it"), select)

    def _take(self, tool: Tool, problem: Problem) -> None:
        self.stage.choose(tool)
        self._show(problem)

    def _select(
        self, thing: Thing, problem: Problem, setting: str = "", *, tuning: bool = False
    ) -> None:
        self.stage.select(thing)
        self.bench.tuning = tuning
        self._show(problem)
        if setting:
            self.inspector.show(None, setting)

    def _show(self, problem: Problem) -> None:
        self.inspector.app.focus = None
        if spot := self.bench.things.spots.get(problem):
            self.stage.show(spot)


def _key(path: Steps) -> str:
    return next((step for step in reversed(path) if isinstance(step, str)), "")
