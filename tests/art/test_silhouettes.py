"""Bodies with no image, and the walls of a table."""

from game.art.raster import Painter, Sheet
from game.art.still import still
from tests.support import shipped, track_from


def colours_of(banners="[]", body="{}"):
    """Gives the colour at a point of the table."""
    track = track_from(f"""
        ruleset: crash-cup-race
        map: {{layout: table, size: [600, 600], banners: {banners}}}
        start: {{from: [500, 0], to: [500, 150], facing: 0}}
        gates: [{{from: [550, 300], to: [600, 300]}}]
        token_types: {{thing: {{look: {{colour: "#0000ff"}}, body: {body}}}}}
        tokens: [{{type: thing, at: [100, 100]}}]
    """)
    sheet = Sheet(Painter(shipped().library), 600, 600)
    sheet.replay(still(track), track.layout.top)
    image = sheet.image()
    return lambda x, y: image.getpixel((round(x), 600 - round(y)))[:3]


def test_a_bare_polygon_is_drawn_where_its_body_is():
    colour = colours_of(body="{shape: polygon, points: [[0, 0], [80, 0], [0, 60]]}")
    assert colour(115, 115) == (0, 0, 255)
    assert (0, 0, 255) not in (colour(170, 150), colour(85, 115), colour(115, 85))


def test_a_bare_box_has_corners():
    assert colours_of(body="{shape: box, size: [80, 60]}")(135, 125) == (0, 0, 255)


def along_the_arc(rail):
    arc = f"[{{from: [100, 300], through: [300, 500], to: [500, 300], colour: red, rail: {rail}}}]"
    colour = colours_of(arc)
    return [colour(x, 298.5 + (200**2 - (x - 300) ** 2) ** 0.5) for x in range(200, 400, 2)]


def test_a_curved_banner_is_striped_and_a_rail_is_not():
    def white_share(colours):
        return sum(min(colour) > 240 for colour in colours) / len(colours)

    assert 0.35 < white_share(along_the_arc("false")) < 0.65
    assert white_share(along_the_arc("true")) < 0.1
