"""A guest plays each game to its end on a phone, by touch, with a reload in the middle."""

from itertools import combinations

import pytest

from game.content.folders import shipped_folder
from tests.support import EXAMPLES
from tests.web.browser import PHONE, SIDEWAYS

RACETRACK = ("--mod", EXAMPLES / "mods/racetrack", "--trust")
# In order of preference. With none of them, the guest flicks or places what the board follows.
PRESSED = ("bank", "roll", "ready", "go", "confirm", "end-turn", "answer-", "card-", "steer-")
RESTING = "frame.animating ? game.send('skip') : !(game.board.following || game.board.shot)"


def one_lap_of(starter, folder):
    text = (shipped_folder() / f"starters/{starter}.yaml").read_text("utf-8")
    (folder / "track.yaml").write_text(text.replace("laps: 2", "laps: 1"), "utf-8")
    return folder / "track.yaml"


def decide(guest):
    live = guest.ask("frame.buttons.filter((each) => each.live).map((each) => each.id)")
    if pressed := next((id for start in PRESSED for id in live if id.startswith(start)), None):
        guest.tap(f"button[data-control={pressed}]")
        return
    x, y = guest.on_screen(guest.ask("frame.follow.slice(1)"))
    if "block" in live:
        guest.drag((x, y), (x - 40, y + 8))
    else:
        guest.tap_at((x, y))


def assert_fit_for_fingers(guest, size):
    buttons = guest.buttons()
    for label, box in buttons:
        assert label.strip()
        assert min(box["width"], box["height"]) >= 43.5, label
        assert min(box["left"], box["top"], size[0] - box["right"], size[1] - box["bottom"]) >= 0
    for (one, a), (other, b) in combinations(buttons, 2):
        across = min(a["right"], b["right"]) - max(a["left"], b["left"])
        down = min(a["bottom"], b["bottom"]) - max(a["top"], b["top"])
        assert min(across, down) < 2, (one, other)


@pytest.mark.parametrize(
    ("track", "size", "more"),
    [
        ("grand-prix/classic", PHONE, ()),
        ("crash-cup/rumble-rage", PHONE, ()),
        ("crash-cup/drift-derby", SIDEWAYS, ()),
        ("crash-cup-race", PHONE, ()),
        ("joyride", PHONE, ()),
        ("racetrack/kidney", SIDEWAYS, RACETRACK),
    ],
)
def test_a_guest_plays_to_the_end(host, visit, tmp_path, track, size, more):
    track = track if "/" in track else one_lap_of(track, tmp_path)
    hosted = host(track, "--players", "guest,normal", "--seed", 5, *more)
    guest, turn = visit(hosted.url, size).join("Ada"), None
    for decision in range(300):
        guest.until(
            f"({RESTING}) && (frame.results || (frame.acting && frame.turn !== {turn or 0}))"
        )
        if guest.ask("frame.results"):
            break
        if decision == 2:
            guest.reload().until(f"({RESTING}) && frame.acting")
        assert_fit_for_fingers(guest, size)
        turn = guest.ask("frame.turn")
        decide(guest)
    state = hosted.seat(0)
    assert state["finished"]
    assert state["decision"] == decision > 2
    assert "Ada" in guest.page.inner_text("#results")
    story = guest.ask("frame.results.story")
    assert story["sentence"] in guest.page.inner_text("#results")
    assert len([stroke for stroke in story["chart"] if stroke.get("width") == 4.5]) == 2
    title, numbers = story["figures"][0]
    order = [seat for _, seat, _ in guest.ask("frame.results.rows")]
    shown = guest.page.locator("#story tr").nth(1).locator("th, td").all_inner_texts()
    assert shown == [title, *(str(numbers[seat]) for seat in order)]
    assert all(url.startswith((hosted.url, "data:")) for url in guest.fetched)
