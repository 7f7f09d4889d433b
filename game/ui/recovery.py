"""What the window does when something fails: save the match, say what happened, and go on."""

from contextlib import suppress
from functools import partial

from game.engine.faults import fault_of
from game.formats.problems import BadInput
from game.player.error_log import write_log
from game.ui.app import App
from game.ui.screens.dialogs.questions import AskChoice
from game.ui.screens.dialogs.reading import Reading
from game.ui.screens.match.match_screen import MatchScreen
from game.words import tr


class Failure(Reading):
    """If even this cannot be shown, the window gives up."""


def is_expected(error: Exception) -> bool:
    return isinstance(error, BadInput) or fault_of(error) is not None


def recover(app: App, error: Exception) -> None:
    if isinstance(app.screen, Failure):
        raise error
    fault = fault_of(error)
    playing = next((s for s in app.screens[::-1] if isinstance(s, MatchScreen)), None)
    said = [str(fault or error)] if is_expected(error) else _logged(error)
    if playing:
        with suppress(Exception):  # the match may be what is broken; its last autosave stands
            playing.host.save()
        if playing.host.save_failure:
            said.append(playing.host.save_failure)
        elif (autosave := playing.host.autosave) and autosave.path:
            said.append(tr("Your match is saved in {path}.", path=autosave.path))
    if fault and fault.script and playing:
        app.push(
            AskChoice(
                app,
                tr("A script has failed"),
                "\n".join(said),
                ("switch-off", tr("Play on without it"), partial(playing.switch_off, fault.script)),
                ("retry", tr("Try again"), playing.reload_scripts),
                ("leave", tr("Leave the match"), partial(app.leave, playing)),
            )
        )
        return
    if playing or not is_expected(error):
        failed = playing or app.screen
        said += filter(
            None, (screen.rescue() for screen in app.screens[app.screens.index(failed) :])
        )
        app.leave(failed)
    app.push(Failure(app, tr("Something went wrong"), said))


def _logged(error: Exception) -> list[str]:
    said = [tr("Hairpin met an error of its own: {error}", error=repr(error)[:200])]
    if log := write_log(error):
        said.append(tr("The details, for a bug report, are in {path}.", path=log))
    return said
