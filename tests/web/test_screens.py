"""What pages are sent, and what their input may do."""

import asyncio
import gc
from functools import partial

import pytest

from game.rulesets.grand_prix.actions import Play
from game.web import sockets
from game.web.screen.screen import Screen
from tests.web.served import in_a_loop, served


def acting(frame):
    return frame["acting"]


async def all_heard_after(card, viewer):
    async with served("guest,guest,guest") as table:
        early = await table.page(viewer, viewport={"cards": True})
        await early.until(lambda frame: True)
        table.host.act(1, Play(card))
        await early.until(lambda frame: frame["moment"] == 2 and not frame["animating"])
        late = await (await table.page(viewer, viewport={"cards": True})).until(lambda frame: True)
        heard = [early.heard, late.heard, await table.get("api/lobby")]
        if viewer is not None:
            await early.send("hint")
            heard.append((await early.until(lambda frame: frame["hint"])).frame["hint"])
            heard.append(await table.get("api/seat", headers=table.bearer(viewer)))
        return heard


@pytest.mark.parametrize("viewer", [0, None])
@in_a_loop
async def test_nothing_that_is_sent_depends_on_anothers_card(viewer, monkeypatch):
    # Spectators' frames would else depend on the clock.
    monkeypatch.setattr(sockets, "Pace", partial(sockets.Pace, hidden=True))
    assert await all_heard_after(1, viewer) == await all_heard_after(6, viewer)


@in_a_loop
async def test_a_repeated_or_late_press_changes_nothing():
    async with served("guest,easy") as table:
        page, twin = [await (await table.page(0)).until(acting) for _ in range(2)]
        turn = page.frame["turn"]
        for each, card in ((page, 2), (page, 2), (page, 3)):
            await each.send("control", name=f"card-{card}")
        await page.until(lambda frame: frame["acting"] and frame["turn"] != turn)
        for each in (page, twin):
            await each.send("control", name="card-5", turn=turn)
            await each.settle()
        assert table.party.decision(0) == 1
        assert table.host.recording.match.state.hands[0] == [1, 3, 4, 5, 6]


@in_a_loop
async def test_a_spectator_can_do_nothing():
    async with served() as table:
        page = await (await table.page(None)).until(lambda frame: True)
        for deed in ("control", "key", "follow-hint", "undo"):
            await page.send(deed, name="card-1")
        await page.settle()
        assert table.host.moment == 1


@in_a_loop
async def test_bots_and_other_guests_wait_for_no_page():
    async with served("guest,guest,easy") as table:
        await table.page(1, pace={"speed": 0.25})  # which never reads what it is sent
        page = await (await table.page(0)).until(acting)
        for card in (2, 3, 4):
            turn = page.frame["turn"]
            table.host.act(1, Play(card))
            await page.send("control", name=f"card-{card}")
            await page.until(lambda frame, turn=turn: frame["acting"] and frame["turn"] != turn)
        assert page.frame["heading"] == "Round 4"


@in_a_loop
async def test_an_undone_decision_keeps_its_number_and_a_program_can_consent():
    async with served() as table:
        page = await (await table.page(0)).until(acting)
        await page.send("control", name="card-2")
        await page.until(lambda frame: frame["canUndo"])
        await page.send("undo")
        assert b'"undo":{"seat":0,"waiting":[1]}' in (
            await page.until(lambda frame: frame["undo"])
            and (await table.get("api/seat", headers=table.bearer(1)))[1]
        )
        post = table.session.post
        await post(table.url + "api/undo", json={"agree": True}, headers=table.bearer(1))
        await page.until(acting)
        late = {"decision": 0, "action": {"play": 2}}
        assert (await post(table.url + "api/act", json=late, headers=table.bearer(0))).status == 409


@in_a_loop
async def test_pages_that_have_gone_leave_nothing_running():
    async with served() as table:
        tasks = len(asyncio.all_tasks())
        for seat in (0, None, 0, None):
            await (await (await table.page(seat)).until(lambda frame: True)).socket.close()
        while len(asyncio.all_tasks()) > tasks:
            await asyncio.sleep(0.01)
        await asyncio.sleep(0.01)
        gc.collect()
        screens = [each for each in gc.get_objects() if type(each) is Screen]
        assert not [screen for screen in screens if screen.party is table.party]
        assert table.party.online.total() == 0


@in_a_loop
async def test_guests_hear_that_a_bot_has_failed_and_only_the_log_has_the_details(home):
    def thinker(*question):
        raise KeyError("a secret")

    async with served("guest,easy", thinker=thinker) as table:
        page = await (await table.page(0)).until(lambda frame: frame["trouble"])
        assert page.frame["trouble"].startswith("A bot could not move")
        assert "a secret" not in "".join(page.heard)
        assert "a secret" in next(home.glob("logs/*")).read_text()
