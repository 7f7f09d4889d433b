"""A mod's patches neither misplace an edit nor hide one."""

from game.editor.document import Document
from game.mods.loading import load_mods
from tests.mods.samples import document, manifest

ROWS = "rows: |\n" + "".join(f"  {' ' * (row % 2)}{'. ' * 11}.\n" for row in range(9))
YARD = f"format: 1\nkind: map\nlayout: hex\n{ROWS}walls:\n  - {{at: [2, 2], side: e}}  # mine\n"
TRACK = {
    "name": "Yard",
    "ruleset": "joyride",
    "map": "farm/yard",
    "start": {"from": [0, 4], "to": [6, 4], "facing": "ne"},
    "checkpoints": [{"from": [7, 4], "to": [11, 4]}],
}


def with_patch(author, home, **patch):
    files = {
        "mods/farm/mod.yaml": manifest("farm"),
        "mods/farm/content/maps/yard.yaml": YARD,
        "mods/farm/content/patches/change.yaml": document("patch", **patch),
        "tracks/yard.yaml": "format: 1\nkind: track\n"
        + document("track", **TRACK).split("\n", 2)[2],
    }
    for name, text in files.items():
        (home / name).parent.mkdir(parents=True, exist_ok=True)
        (home / name).write_text(text)
    author.app.use(load_mods())


def test_copying_a_patched_map_changes_only_what_the_author_changed(author, home):
    rows = "".join(f"{' ' * (row % 2)}{'. ' * 13}~\n" for row in range(11))
    changes = {
        "rows": rows,
        "legend": {"~": "barrier"},
        "tokens": [{"type": "oil-slick", "at": [12, 9]}],
    }
    more = {"walls": [{"at": [8, 8], "side": "e"}]}
    with_patch(author, home, target="maps/farm/yard", set=changes, add=more)
    before = author.open(home / "tracks/yard.yaml") and author.editor.document.draft.layout
    author.stroke((12, 9), (12, 7)).click("copy")
    author.use("ground-~").tap((12, 10)).key("ctrl+s")
    saved = load_mods().entry(home / "tracks/yard.yaml").track
    assert saved.layout.characters == {**before.characters, (12, 10): "~"}
    assert [token.at for token in saved.tokens] == [(12, 7)]
    assert [wall.at for wall in saved.layout.map.walls] == [(2, 2), (8, 8)]
    assert "# mine" in author.text
    assert (home / "mods/farm/content/maps/yard.yaml").read_text() == YARD


def test_a_copy_of_a_mods_track_names_its_map_in_full(author, home):
    with_patch(author, home, target="maps/farm/yard", set={"name": "Farmyard"})
    source = home / "mods/farm/content/tracks/round.yaml"
    source.parent.mkdir()
    source.write_text(document("track", **{**TRACK, "map": "yard"}))
    (home / "tracks/yard.yaml").rename(home / "later.yaml")
    copy = Document(source, load_mods())
    copy.save_copy()
    (home / "later.yaml").rename(home / "tracks/yard.yaml")
    assert Document(copy.path, load_mods()).draft.map_path.is_relative_to(home / "mods/farm")


def test_the_editor_says_when_a_patch_changes_the_track_in_play(author, home):
    mud = {"tokens": [{"type": "mud", "at": 2}]}
    with_patch(author, home, target="tracks/grand-prix/classic", set=mud)
    author.open(author.app.loader.library.files("tracks")["grand-prix/classic"])
    assert author.says("change.yaml, line 3: this patch changes the track in play")
    assert author.key("ctrl+s").problems == []
