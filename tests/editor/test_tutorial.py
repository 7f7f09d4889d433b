"""Follows docs/tutorial.md: its commands, its clicks and its YAML.

With HAIRPIN_PICTURES=1 it also takes the tutorial's pictures anew.
"""

import os
import re
import shlex
import shutil

import pytest

from game.cli import main
from game.content.loader import Loader
from game.engine.geometry import smoothed
from tests.support import ROOT

TUTORIAL = (ROOT / "docs/tutorial.md").read_text(encoding="utf-8")


def blocks(language):
    return re.findall(rf"```{language}\n(.*?)```", TUTORIAL, re.DOTALL)


def picture(author, name):
    assert f"(images/{name}.png)" in TUTORIAL
    if os.environ.get("HAIRPIN_PICTURES"):
        author.move((640, 30))
        author.screenshot().save(ROOT / f"docs/images/{name}.png", optimize=True)


def use_the_editor(author, path):
    bends = [(330, 580), (980, 600), (960, 370), (290, 400), (310, 130), (900, 170)]
    author.use("draw").sweep(*smoothed(bends))
    picture(author.use("bend"), "tutorial-road")
    author.use("token-glass").tap(6)
    assert author.says("too close")
    picture(author, "tutorial-problem")
    author.use("select").stroke(6, 9)
    assert author.problems == []
    author.key("f5")
    while author.view.acting is None:
        author.tick()
    picture(author, "tutorial-drive")
    author.key("f5").key("ctrl+s").click("deselect")

    types, token = blocks("yaml")
    path.write_text(path.read_text().replace("\ntokens:\n", f"\ntokens:\n{token}") + types)
    author.wait_a_second()
    assert "tool-token-duck" in author.controls
    picture(author, "tutorial-duck")


def test_tutorial_leads_from_new_to_a_shared_track(author, home, tmp_path, monkeypatch):
    # A command that opens the window gets the test's, and returns at once.
    monkeypatch.setattr("game.cli.window.open_window", lambda loader: author.window)
    monkeypatch.setattr(author.window, "run", lambda: None)
    monkeypatch.chdir(tmp_path)
    for line in "".join(blocks("sh")).splitlines():
        _, *arguments = shlex.split(line)
        if arguments[0] == "play":
            shutil.rmtree(home / "tracks")  # now it is the friend's computer
        with pytest.raises(SystemExit) as ended:
            main(arguments + ["--jobs", "1"] * (arguments[0] == "playtest"))
        assert ended.value.code == 0, line
        if arguments[0] == "edit":
            use_the_editor(author, home / "tracks/duck-pond.yaml")
    assert author.screen == "MatchScreen"
    tokens = {token.placement.type: token.at for token in Loader().track("duck-pond").tokens}
    assert (tokens["duck"], tokens["glass"]) == (19, 9)
    assert all((tmp_path / f"duck-pond.{kind}").stat().st_size for kind in ("html", "png", "pdf"))


@pytest.mark.parametrize("page", ["tutorial.md", "editor.md"])
def test_pictures_and_links_exist(page):
    links = re.findall(r"\]\(([^)#]+)", (ROOT / "docs" / page).read_text(encoding="utf-8"))
    assert links
    assert [link for link in links if not (ROOT / "docs" / link).exists()] == []
