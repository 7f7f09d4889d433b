"""A page that sends any input at all, at any size, never breaks its screen."""

import random

import pytest

from tests.support import EFFORT, shipped_ids
from tests.web.served import in_a_loop, served

TRACKS = [*shipped_ids("grand-prix"), *shipped_ids("crash-cup"), *shipped_ids("joyride")[-2:]]
KEYS = ["left", "right", "up", "space", "enter", "escape", "b", "q", "1", "z", "", "ß"]


def any_input(chance, frame):
    x, y, width, height = frame["frame"]
    anywhere = [chance.uniform(x - 50, x + width + 50), chance.uniform(y - 50, y + height + 50)]
    at = frame["follow"][1:] if frame["follow"] and chance.random() < 0.4 else anywhere
    ids = [button["id"] for button in frame["buttons"] if button["live"]] or ["none"]
    deed = chance.choice(["control", "key", "press", "drag", "release", "click"] * 3 + ["undo"])
    name = {"control": chance.choice(ids), "key": chance.choice(KEYS)}.get(deed, "1")
    viewport = {
        "tray": chance.choice([200, 340, 340, 340, 1000]),
        "touch": True,
        "cards": True,
        "pixel": chance.choice([0.001, 1, 1, 2, 1000]),
        "pointer": at,
        "pointed": chance.choice([None, *ids]),
    }
    return deed, {"name": name, "at": at, "viewport": viewport}


@pytest.mark.parametrize("track", TRACKS)
@in_a_loop
async def test_no_input_breaks_a_screen(track, home, monkeypatch):
    monkeypatch.setattr("game.web.guards.MESSAGES_AT_ONCE", 10**6)
    chance = random.Random(track)
    async with served("guest,random", track) as table:
        page = await table.page(0)
        for _ in range(40 * EFFORT):
            await page.until(lambda frame: frame["acting"] or frame["results"])
            deed, details = any_input(chance, page.frame)
            await page.send(deed, **details)
            await page.settle()
        assert [log.read_text() for log in home.glob("logs/*")] == []
