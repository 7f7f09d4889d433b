"""Mods of data: ids, patches, order and conflicts."""

import json

import pytest

from game.formats.problems import BadInput
from game.mods.loading import Launch, ModLoader
from game.mods.starter import new_mod
from tests.mods.samples import SQUARE, document, loaded, messages, road, rules_patch, tokens


def icy(colour):
    return {
        "content/art/ice.svg": SQUARE,
        "content/maps/pond.yaml": document("map", layout="path", squares=len(colour) * 10),
        "content/tokens/ice.yaml": tokens(ice={"look": {"image": "ice", "colour": colour}}),
        "content/tracks/deep/road.yaml": road(map="pond", tokens=[{"type": "ice", "at": 3}]),
    }


def cards_of(loader):
    return loader.track("grand-prix/classic").rules.cards


def test_each_mod_finds_its_own_map_token_and_image_by_short_name(make_mod):
    loader = loaded(make_mod("a", icy("red")), make_mod("b", icy("blue")))
    for id, squares, colour in (("a", 30, "#e2483d"), ("b", 40, "#3a7bd5")):
        track = loader.track(f"{id}/deep/road")
        look = track.tokens[0].template.look
        assert (track.id, track.map_id) == (f"{id}/deep/road", f"{id}/pond")
        assert (track.layout.map.squares, look.image, look.colour) == (squares, f"{id}/ice", colour)
    assert '"a" and "b" both add the token type "ice"' in messages(loader, "b")


def test_a_users_track_reaches_a_mods_things_by_full_name(make_mod, tmp_path):
    (tmp_path / "mine.yaml").write_text(road(map="b/pond", tokens=[{"type": "b/ice", "at": 3}]))
    loader = loaded(make_mod("a", icy("red")), make_mod("b", icy("blue")))
    assert loader.track(tmp_path / "mine.yaml").tokens[0].template.look.image == "b/ice"


def test_a_mod_adds_to_a_language_and_can_replace_a_sound(make_mod):
    mod = make_mod("a", {"content/languages/xx.yaml": "", "content/sounds/hit.ogg": ""})
    other = make_mod("b", {"content/languages/xx.yaml": "", "content/sounds/hit.wav": ""})
    loader = loaded(other, mod)
    assert [path.parents[2] for path in loader.library.layers("languages", "xx")] == [mod, other]
    assert loader.library.files("sounds")["hit"].parents[2] == other
    assert "both change sounds/hit" in messages(loader, "b")


def test_a_patch_changes_only_what_it_names(make_mod):
    rules = loaded(make_mod("a", rules_patch(cards=[2, 4]))).track("grand-prix/classic").rules
    assert (rules.cards, rules.obstacle_gap) == ([2, 4], 1)


def test_patches_add_to_the_lists_of_a_track_and_its_map_without_conflict(make_mod):
    def adding(target, at):
        added = {"tokens": [{"type": "mud", "at": at}]}
        return {"content/patches/p.yaml": document("patch", target=target, add=added)}

    targets = ["maps/country-road", "maps/country-road", "tracks/grand-prix/classic"]
    loader = loaded(*(make_mod(f"m{n}", adding(t, 3 + 2 * n)) for n, t in enumerate(targets)))
    assert [t.at for t in loader.track("grand-prix/classic").tokens] == [11, 26, 42, 3, 5, 7]
    assert not any(mod.problems for mod in loader.mods.values())


@pytest.mark.parametrize(
    ("files", "thing"),
    [
        (lambda n: rules_patch(cards=[n, 6]), "rules.cards of games/grand-prix"),
        (
            lambda n: {"content/tokens/t.yaml": tokens(mud={"name": f"Mud {n}"})},
            'name of the token type "mud"',
        ),
    ],
)
def test_two_mods_changing_one_thing_are_reported_by_name(make_mod, files, thing):
    loader = loaded(make_mod("b", files(1)), make_mod("a", files(2)))
    assert f'"a" and "b" conflict: both change {thing}' in messages(loader, "b")


def test_changes_to_different_keys_do_not_conflict(make_mod):
    loader = loaded(
        make_mod("a", rules_patch(cards=[1, 6])), make_mod("b", rules_patch(obstacle_gap=0))
    )
    assert (messages(loader, "b"), cards_of(loader)) == ("", [1, 6])


@pytest.mark.parametrize("key", ["after", "requires"])
def test_declared_order_decides_and_settles_a_conflict(make_mod, key):
    last = make_mod("a", rules_patch(cards=[1, 6]), **{key: ["z"]})
    loader = loaded(last, make_mod("z", rules_patch(cards=[2, 6])))
    assert (list(loader.code.mods), cards_of(loader)) == (["z", "a"], [1, 6])
    assert not messages(loader, "a")


def test_a_mod_named_only_under_after_may_be_absent_even_if_patched(make_mod):
    patch = {"content/patches/p.yaml": document("patch", target="tracks/z/road", set={"order": 1})}
    assert list(loaded(make_mod("a", patch, after=["z"])).code.mods) == ["a"]


def test_a_missing_requirement_sets_aside_all_that_depend_on_it(make_mod):
    mods = make_mod("a", requires=["gone"]), make_mod("b", requires="a"), make_mod("c")
    loader = loaded(*mods)
    assert list(loader.code.mods) == ["c"]
    assert '"a" requires "gone", which is not installed' in messages(loader, "a")
    assert '"b" requires "a", which was set aside' in messages(loader, "b")


def test_a_cycle_is_reported_by_name_and_the_rest_load(make_mod):
    links = {"a": ["b"], "b": ["c"], "c": ["a"], "d": [], "e": ["e"]}
    loader = loaded(*(make_mod(id, requires=needs) for id, needs in links.items()))
    assert list(loader.code.mods) == ["d"]
    assert all(link in messages(loader, "b") for link in ("a -> b", "b -> c", "c -> a"))
    assert "e -> e" in messages(loader, "e")


@pytest.mark.parametrize(
    ("files", "cause"),
    [
        ({"mod.yaml": "id: [", "content/tracks/road.yaml": road()}, "mod.yaml:"),
        (rules_patch(cards=["many"]), "rules.yaml:4:"),
        (rules_patch(movable_obstacles=["nonesuch"]), "nonesuch"),
        ({"content/patches/p.yaml": document("patch", target="games/grand-pri")}, "did you mean"),
        (
            {
                "content/patches/p.yaml": document(
                    "patch", target="maps/country-road", set={"squares": 12}
                )
            },
            "country-road.yaml",
        ),
        ({"content/games/grand-prix.yaml": document("game", name="Mine")}, "with a patch"),
    ],
)
def test_a_mod_that_would_spoil_the_game_is_set_aside(make_mod, files, cause):
    broken = make_mod("broken", files)
    loader = loaded(broken, make_mod("good", {"content/tracks/road.yaml": road()}))
    assert list(loader.code.mods) == ["good"]
    assert cause in messages(loader, loader.mod_in(broken).id)
    assert cards_of(loader) == [1, 2, 3, 4, 5, 6]


def test_one_bad_track_does_not_set_its_mod_aside(make_mod, run):
    files = {"content/tracks/good.yaml": road(), "content/tracks/bad.yaml": road(map="nowhere")}
    listed = run("list", "--json", "--mod", make_mod("a", files))
    ids = [track["id"] for track in json.loads(listed.out)]
    assert (listed.code, "a/good" in ids, "a/bad" in ids) == (0, True, False)
    assert "bad.yaml:5:6: error" in listed.err


@pytest.mark.parametrize("key", ["map", "script"])
@pytest.mark.parametrize("absolute", [False, True])
def test_content_cannot_refer_to_a_file_outside_its_mod(make_mod, tmp_path, key, absolute):
    outside = tmp_path / ("out.yaml" if key == "map" else "out.py")
    outside.write_text(document("map", layout="path", squares=20))
    reference = str(outside) if absolute else f"../../../{outside.name}"
    loader = loaded(make_mod("a", {"content/tracks/road.yaml": road(**{key: reference})}))
    with pytest.raises(BadInput, match="outside the mod"):
        loader.track("a/road")


def test_a_file_named_by_its_path_brings_its_mod(make_mod, run):
    scenario = document("scenario", track="deep/road", players=2, expect={"squares": [0, 0]})
    mod = make_mod("a", {**icy("red"), "scenarios/start.yaml": scenario})
    shown = run("show", mod / "content/tracks/deep/road.yaml", "--json")
    assert json.loads(shown.out)["id"] == "a/deep/road"
    assert run("scenario", mod / "scenarios/start.yaml").code == 0
    assert run("check", mod).out == "5 files are fine.\n"


def test_check_tells_each_fault_of_a_broken_mod_once(make_mod, run):
    files = {**icy("red"), **rules_patch(obstacle_gap=-1), "tool.py": "def (:\n"}
    checked = run("check", make_mod("a", files))
    places = [line.split(": error")[0].split("/")[-1] for line in checked.out.splitlines()]
    assert (checked.code, places) == (1, ["rules.yaml:4:33", "tool.py:1:5"])


def test_a_new_mod_loads_at_once_and_is_never_written_over(run):
    folder = new_mod('Zoë\'s "first" {mod}')
    assert run("check", folder).code == 0
    assert loaded().track("zoe-s-first-mod/first").name == 'Zoë\'s "first" {mod}'
    with pytest.raises(BadInput, match="taken"):
        new_mod("zoe s first mod")


def test_a_map_beside_its_track_is_not_listed_as_a_broken_track(make_mod, home):
    pond = document("map", layout="path", squares=20)
    files = {"content/tracks/road.yaml": road(map="pond.yaml"), "content/tracks/pond.yaml": pond}
    entries = ModLoader(Launch((str(make_mod("a", files)),)), roots=[home]).entries()
    assert [entry.id for entry in entries] == ["a/road"]


@pytest.mark.parametrize(
    ("name", "data", "cause"),
    [
        ("ice.svg", b"<svg", "not an SVG"),
        ("ice.svg", b"<svg/>", "no viewBox"),
        ("ice.svg", b'<!DOCTYPE svg [<!ENTITY a "&b;">]><svg viewBox="0 0 1 1"/>', "entities"),
        ("ice.svg", b" " * 20_000_001, "over the limit"),
        ("ice.png", b"GIF89a", "not a whole PNG"),
    ],
    ids=range(5),
)
def test_an_image_that_cannot_be_drawn_is_refused_where_it_is_named(
    make_mod, run, name, data, cause
):
    mod = make_mod("a", icy("red"))
    (mod / "content/art/ice.svg").unlink()
    (mod / "content/art" / name).write_bytes(data)
    checked = run("check", mod)
    assert checked.code == 1
    assert "ice.yaml:4:" in checked.out
    assert cause in checked.out
