"""The keys and the buttons that act on all that is selected."""

from collections.abc import Callable
from functools import partial

from game.editor.arranging.clips import Clip
from game.editor.arranging.motions import Motion
from game.editor.arranging.moving import Group, Turning
from game.editor.arranging.prefabs import prefab_of
from game.editor.board.things import Thing
from game.editor.panels.stage import Stage
from game.editor.text.changes import Remove
from game.editor.tools.pasting import Paste
from game.editor.tools.picking import Select
from game.editor.tools.road import Bend
from game.editor.tools.tool import Option
from game.formats.problems import BadInput
from game.ui.app import App
from game.ui.screens.dialogs.questions import AskText
from game.ui.shortcuts import command_key
from game.words import tr, tr_count

Action = Callable[[], None]


class Arranger:
    def __init__(self, app: App, stage: Stage) -> None:
        self.app, self.stage, self.bench = app, stage, stage.bench
        self._turning: Turning | None = None

    def options(self) -> list[Option]:
        bench, ctrl = self.bench, command_key()

        def option(id: str, label: str, act: Action | None, about: str, key: str) -> Option:
            return Option(id, label, act, about=f"{about} ({key})")

        paste = option("paste", tr("Paste"), self.app.paste, tr("Place a copy."), f"{ctrl}+V")
        if not (bench.chosen or bench.hexes):
            about = tr("Select everything on the board.")
            return [option("all", tr("Select all"), self.select_all, about, f"{ctrl}+A"), paste]
        group = Group.of(bench)
        copies = bool(group.hexes) or any(thing.field.many for thing in group.members)
        mirrors = bool(group.members or group.hexes)
        turns = bool(group.turn_step or (bench.selection and bench.turned(bench.selection, 1)))
        rows: list[tuple[str, str, Action, bool, str, str]] = [
            (
                "copy",
                tr("Copy"),
                self.copy,
                copies,
                tr("To paste here or in another track."),
                f"{ctrl}+C",
            ),
            (
                "duplicate",
                tr("Duplicate"),
                self.duplicate,
                copies,
                tr("Put a copy beside it."),
                f"{ctrl}+D",
            ),
            ("mirror", tr("Mirror"), self.mirror, mirrors, tr("Swap its left and right."), "M"),
            (
                "flip",
                tr("Flip"),
                self.flip,
                bool(group.turn_step),
                tr("Swap its top and bottom."),
                "F",
            ),
            ("left", tr("Turn left"), partial(self.turn, -1), turns, tr("About its middle."), "Q"),
            ("right", tr("Turn right"), partial(self.turn, 1), turns, tr("About its middle."), "E"),
            (
                "prefab",
                tr("Prefab"),
                self.ask_for_prefab,
                True,
                tr("Keep these tokens in the palette, as one."),
                "P",
            ),
        ]
        made = [
            option(id, label, act if can else None, *rest) for id, label, act, can, *rest in rows
        ]
        return [made[0], paste, *made[1:]]

    def on_key(self, key: str) -> bool:
        keys: dict[str, Action] = {
            "ctrl+a": self.select_all,
            "ctrl+c": self.copy,
            "ctrl+x": self.cut,
            "ctrl+d": self.duplicate,
            "m": self.stage.tool.mirror
            if isinstance(self.stage.tool, Paste | Bend)
            else self.mirror,
            "f": self.flip,
            "p": self.ask_for_prefab,
        }
        if key in keys and not self.stage.holding:
            keys[key]()
        return key in keys

    def select_all(self) -> None:
        self.stage.choose(select := Select(self.bench))
        select.take(self.bench.things.layout.bounds.inset(-1e6), adding=False)

    def copy(self) -> None:
        if clip := Clip.of(self.bench):
            self.app.copy(clip.text(self.bench.things))
            self.bench.notice = tr("Copied. Paste puts it wherever you click.")

    def cut(self) -> None:
        if clip := Clip.of(self.bench):
            self.copy()
            self.delete([*clip.things])

    def delete(self, things: list[Thing] | None = None) -> None:
        group = Group.of(self.bench)
        # From the end of each list, so that no removal moves the next.
        paths = [thing.path for thing in (group.members if things is None else things)]
        order = sorted(paths, key=lambda path: [(str(type(step)), step) for step in path])
        self.bench.change([Remove(path) for path in reversed(order)], None, group.vacated())

    def paste(self, text: str) -> None:
        try:
            self.stage.choose(Paste(self.bench, Clip.read(text, self.bench.things)))
        except BadInput as refusal:
            self.bench.notice = str(refusal)
        self.app.focus = None

    def duplicate(self) -> None:
        if not (clip := Clip.of(self.bench)):
            return
        group = Group(self.bench.things, clip.things, frozenset(clip.ground))
        if motion := group.beside():
            clip.put_down(self.bench, motion)
        else:
            self.bench.notice = tr("There is no room beside it. Copy it, and paste it.")

    def mirror(self) -> None:
        self._move(lambda group: group.mirrored(upside_down=False))

    def flip(self) -> None:
        if Group.of(self.bench).turn_step:
            self._move(lambda group: group.mirrored(upside_down=True))

    def _move(self, how: Callable[[Group], Motion]) -> None:
        if (group := Group.of(self.bench)).anchors:
            group.move(self.bench, how(group))

    def turn(self, steps: int) -> None:
        bench = self.bench
        if (thing := bench.selection) and bench.turned(thing, steps):
            bench.turn(thing, steps)
        elif (group := Group.of(bench)).turn_step:
            turning = self._turning
            turning = turning if turning and turning.goes_on_in(bench) else Turning(group)
            self._turning = turning.further(bench, steps)

    def _tokens(self) -> list[Thing]:
        return [thing for thing in self.bench.chosen if thing.node]

    def ask_for_prefab(self) -> None:
        if not (tokens := self._tokens()):
            self.bench.notice = tr("A prefab holds only tokens; copy and paste the rest.")
            return
        about = tr_count(
            "It joins the palette, with {count} token in it.",
            "It joins the palette, with {count} tokens in it.",
            len(tokens),
        )
        if rest := self.bench.tally(thing for thing in self.bench.chosen if not thing.node):
            left_out = tr(
                "A prefab holds only tokens, so these are left out: {things}. "
                "Copy and Paste take them all.",
                things=", ".join(f"{count} × {title}" for title, count in rest.most_common(4))
                + (", …" if len(rest) > 4 else ""),
            )
            about = f"{about} {left_out}"
        title, usual = tr("Name the prefab"), tr("My prefab")
        keep = partial(self._keep_prefab, tokens, usual)
        self.app.push(AskText(self.app, title, keep, suggestion=usual, about=about))

    def _keep_prefab(self, tokens: list[Thing], usual: str, name: str) -> None:
        change = prefab_of(self.bench.things, tokens, name or str(usual))
        self.bench.change([change], None)
        self.stage.catch_up()
        if tool := self.stage.offered().get(f"token-{change.path[-1]}"):
            self.stage.choose(tool)
            self.bench.notice = tr("It is in the palette now. Click to place it.")
