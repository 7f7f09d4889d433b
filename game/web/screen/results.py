"""How a match ended, and its story, as the window's results tell it."""

from typing import Any

from game.engine.geometry import Rect
from game.play.cup import places
from game.play.story import Story, story_of
from game.view.client import Client
from game.view.hud import Hud
from game.view.story import draw_chart, story_in_a_sentence
from game.web.screen.art import Art
from game.web.screen.frames import written
from game.words import listed, tr_count, translated

# It fits an upright phone. The page enlarges it where there is room.
CHART_WIDTH, HEADING, ROW = 320, 30, 36


class Results:
    """For one match."""

    def __init__(self, client: Client, art: Art) -> None:
        self._client, self._art = client, art
        self._story: Story | None = None

    def values(self) -> dict[str, Any] | None:
        client = self._client
        if not client.over:
            return None
        match, cup = client.view.match, client.host.recording.cup
        winners, place = match.state.winners, places(match)
        names = listed([client.seats[seat].name for seat in winners])
        self._story = self._story or story_of(client.host.recording)
        results: dict[str, Any] = {
            "title": tr_count("{names} wins!", "{names} win!", len(winners), names=names),
            "rows": [[place[s], s, translated(client.view.status(s))] for s in match.standings()],
            "story": self._told(self._story),
        }
        if cup:
            cup = cup.after(match)
            rows = [
                [number, seat, tr_count("{count} point", "{count} points", cup.total(seat))]
                for number, seat in enumerate(cup.standings(), 1)
            ]
            results["cup"] = {"title": translated(cup.name), "rows": rows}
        return results

    def _told(self, story: Story) -> dict[str, Any]:
        seats, order, hud = self._client.seats, self._client.view.match.standings(), Hud()
        whole = Rect(0, 0, CHART_WIDTH, HEADING + ROW * len(order))
        chart, faces = whole.split_x(-ROW, 2)
        rows = dict(zip(order, faces.split_y(HEADING)[1].rows(len(order), 3), strict=True))
        draw_chart(hud, chart, story, seats, rows, None)
        for seat, row in rows.items():
            hud.badge(seats[seat].racer, row)
        return {
            "sentence": story_in_a_sentence(story, seats, order),
            "chart": [written(stroke, self._art) for stroke in hud.strokes],
            "size": [whole.width, whole.height],
            "figures": [[translated(title), list(row)] for title, row in story.statistics.items()],
        }
