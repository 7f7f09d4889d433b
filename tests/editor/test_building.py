"""For each layout, a track is built with the mouse, saved, and finished by bots."""

import math

from pyglet.window import mouse

from game.content.loader import Loader
from game.play.seats import bot_action, bot_chance
from tests.support import new_match


def saved_track(author, path):
    assert author.problems == []
    author.click("save")
    return Loader().track(path)


def bots_finish(track):
    match, chance = new_match(track, 2, seed=1), bot_chance(1)
    for _ in range(3000):
        if match.finished:
            return bool(match.state.winners)
        seat = next(iter(match.deciding()))
        match.act(seat, bot_action(match, seat, "easy", chance))
    return False


def erase(author, *places):
    for at in places:
        author.click_at(author.spot(at), mouse.RIGHT)


def test_road_is_drawn_bent_and_given_obstacles(author):
    path = author.start("grand-prix")
    erase(author, 5, 14, 23)
    author.click("tab-map").click("set-squares-more")
    wave = [(320 + 6 * step, 330 + 110 * math.sin(step / 16)) for step in range(100)]
    author.use("draw").sweep(*wave)
    drawn = author.value("map", "route")
    dot = author.editor.bench.things.route.point(drawn[3])
    author.use("bend").sweep(author.to_screen(dot), author.to_screen((dot[0], dot[1] - 30)))
    author.use("token-glass").tap(4).tap(9)
    author.use("select").stroke(9, 12)

    track = saved_track(author, path)
    assert [(token.placement.type, token.at) for token in track.tokens] == [
        ("glass", 4),
        ("glass", 12),
    ]
    assert track.layout.map.squares == 31
    assert [i for i, at in enumerate(track.layout.map.route) if list(at) != drawn[i]] == [3]
    assert track.layout.bounds.width > 2 * track.layout.bounds.height
    assert bots_finish(track)


def test_road_with_no_route_can_be_bent(author, tmp_path):
    path = tmp_path / "road.yaml"
    path.write_text(
        "format: 1\nkind: track\nname: R\nruleset: grand-prix\nmap: {layout: path, squares: 20}"
    )
    author.open(path)
    dots = len(author.editor.bench.things.route.route)
    x, y = author.editor.bench.things.layout.point(8)
    author.use("bend").click_at(author.to_screen((x, y - 40)))
    assert len(author.value("map", "route")) == dots + 1
    author.click_at(author.to_screen(author.editor.bench.selection.middle), mouse.RIGHT)
    assert len(author.value("map", "route")) == dots


def test_circuit_is_drawn_on_a_table(author):
    path = author.start("crash-cup-race")
    erase(author, (450, 350), (400, 80), (400, 620), (550, 200), (900, 350), (150, 350))
    assert author.value("map", "banners") == author.value("gates") == []
    author.use("map-banners").stroke((400, 350), (700, 350)).tap((200, 60)).tap((900, 60))
    author.use("start").stroke((500, 350), (500, 60))
    author.use("gates").stroke((400, 350), (0, 350)).stroke((700, 350), (1100, 350))
    author.click("earlier")
    author.use("token-crate").click("tool-q").click("tool-q")
    author.tap((100, 600)).click("deselect").click("set-laps-less")

    track = saved_track(author, path)
    assert (track.file.start.start, track.file.start.facing, track.laps) == ((500, 350), 0, 1)
    assert [gate.end for gate in track.file.gates] == [(1100, 350), (0, 350)]
    assert (track.tokens[-1].at, track.tokens[-1].placement.angle) == ((100, 600), 30)
    assert bots_finish(track)


def test_dragged_corner_keeps_its_banners_joined(author):
    author.start("rumble-rage")
    author.stroke((820, 80), (860, 40))
    assert (
        author.value("map", "banners", 0, "to")
        == author.value("map", "banners", 1, "from")
        == [860, 40]
    )
    author.use("centre").tap((300, 350))
    assert (author.value("centre"), author.problems) == ([300, 350], [])


def test_hex_track_is_painted(author):
    path = author.start("joyride")
    erase(author, (13, 3), (19, 5), (8, 5), (21, 9), (4, 9))
    author.use("ground-.").click("tool-e")
    author.stroke((9, 7), (9, 11))
    author.use("ground-C").stroke((13, 9), (15, 9))
    author.use("map-walls").tap((3, 2))
    author.use("map-jumps").key("q").key("q").key("q")
    author.tap((12, 1))
    author.use("start").stroke((12, 11), (16, 18))
    author.use("checkpoints").stroke((17, 8), (25, 8)).click("set-item")
    author.use("checkpoints").stroke((11, 8), (0, 8))
    author.use("token-lava").key("e")
    author.tap((22, 2)).click("deselect").click("set-laps-less")

    track = saved_track(author, path)
    terrains = [track.layout.terrain(at) for at in ((8, 9), (10, 9), (11, 9), (14, 9))]
    assert terrains == ["road", "road", "barrier", "crater"]
    assert track.layout.has_wall((3, 2), "e")
    assert track.layout.jumps == {((12, 1), "w")}
    assert (track.file.start.to, track.file.start.facing) == ((16, 18), "e")
    assert [checkpoint.item for checkpoint in track.file.checkpoints] == [True, False]
    assert [(token.at, token.placement.side) for token in track.tokens] == [((22, 2), "se")]
    assert bots_finish(track)


def test_stroke_along_edges_makes_one_unbroken_wall(author):
    author.start("joyride")
    x, y = author.editor.bench.things.layout.point((3, 2))
    start, end = (x - 6, y - 9), (x + 54, y - 10)
    author.use("map-walls").sweep(author.to_screen(start), author.to_screen(end))
    walls = [(*wall["at"], wall["side"]) for wall in author.value("map", "walls")]
    assert walls == [(column, 2, side) for column in (3, 4, 5) for side in ("sw", "se")]
    author.click_at(author.to_screen(start))
    assert len(author.value("map", "walls")) == 5


def test_track_is_edited_by_keyboard_alone(author):
    path = author.start("joyride")
    author.app.pointer = None
    while not author.editor.stage.tool.id.startswith("token-item"):
        author.key("d")
    for key in ("up", "up", "up", "up", "enter"):
        author.key(key).tick()
    placed = author.value("tokens", 3, "at")
    for key in ("escape", "space", "left", "left", "space"):
        author.key(key).tick()
    assert author.value("tokens", 3, "at") == [placed[0] - 2, placed[1]]
    for key in ("pageup", "e", "pageup", "delete", "ctrl+s"):
        author.key(key).tick()
    tokens = [(token.placement.type, token.placement.side) for token in Loader().track(path).tokens]
    assert tokens == [("item", None), ("fragile-barrier", "sw"), ("item", None)]
    author.key("escape")
    assert author.screen == "Desk"


def test_a_brush_is_named_after_its_ground(author):
    author.open(author.app.loader.library.files("tracks")["joyride/magma-moat"])
    assert {"Beach", "Foothills", "Sea", "Barrier"} <= set(author.texts)
    author.point_at("tool-ground-~")
    assert author.says("Sea: Barrier. Drag to paint")
