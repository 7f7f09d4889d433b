import time

import pytest

from game.authoring.playtest.races import Races
from game.editor.playtest import racing
from game.play.simulation import Simulation, full_field


def wait_for(author, condition):
    deadline = time.monotonic() + 200
    while not condition():
        assert time.monotonic() < deadline
        author.tick(0.01)
        time.sleep(0.02)


@pytest.fixture
def playtest(author):
    author.start("grand-prix")
    yield author.editor.bar.playtest
    author.editor.on_close()


def test_it_plays_the_commands_games_and_says_when_they_are_out_of_date(
    author, playtest, monkeypatch
):
    monkeypatch.setattr(racing, "GAMES", 3)
    author.click("playtest")
    assert author.says("Bots are racing")
    wait_for(author, lambda: playtest.job is None)
    track = author.editor.document.draft.track
    seats = full_field(track)
    tally = Simulation(lambda: track, seats).fill(Races([0] * len(seats)), 3, 0, 1, int)
    assert playtest.results.figures.events == tally.events
    assert author.says("Every game was played to a win.")
    assert author.says("play more")
    author.click("playtest-more")
    assert playtest.results.figures.games == 3
    assert not author.says("play more")
    wait_for(author, lambda: playtest.job is None)
    assert author.says("12 games with")
    author.click("shelf-looks").click("tool-theme-moon").tick()
    assert not author.says("Out of date")
    author.use("token-mud").tap(20).tick()
    assert author.says("Out of date")
    author.key("ctrl+z").tick()
    assert not author.says("Out of date")


def test_stopping_keeps_what_was_raced_and_ends_the_process(author, playtest, monkeypatch):
    monkeypatch.setattr(racing, "GAMES", 2000)
    author.key("f6")
    process = playtest.job._process
    wait_for(author, lambda: playtest.results.figures)
    author.click("playtest-stop")
    wait_for(author, lambda: process.poll() is not None)
    assert 0 < playtest.results.figures.games < 2000
    author.key("escape")
    assert (author.screen, playtest.results) == ("Editor", None)
