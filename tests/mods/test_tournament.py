import json

import pytest

from game.play import simulation

TOURNAMENT = ("tournament", "grand-prix/classic", "--json", "--players")


def test_each_bot_takes_each_seat_equally_often(run, monkeypatch):
    fields, play = [], simulation.play_bots

    def noting(track, players, *rest):
        fields.append(players)
        return play(track, players, *rest)

    monkeypatch.setattr(simulation, "play_bots", noting)
    run(*TOURNAMENT, "random,easy,normal", "--games", 6)
    for seat in zip(*fields, strict=True):
        assert sorted(seat) == ["easy", "easy", "normal", "normal", "random", "random"]


@pytest.mark.parametrize("players", ["normal,random,random", "random,random,normal"])
def test_wins_follow_the_bot_from_seat_to_seat(run, players):
    result = json.loads(run(*TOURNAMENT, players, "--games", 60).out)
    best, *others = sorted(result["players"], key=lambda row: -row["wins"])
    assert best["player"] == "normal"
    assert all(other["high"] < best["low"] < best["share"] < best["high"] for other in others)
    assert sum(row["wins"] for row in result["players"]) == result["finished"] == 60


def test_jobs_do_not_change_the_result(run):
    one, two = (
        json.loads(run(*TOURNAMENT, "easy,normal", "--games", 10, "--jobs", jobs).out)["players"]
        for jobs in (1, 2)
    )
    assert one == two
