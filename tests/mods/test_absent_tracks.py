"""Asking for a track of a mod that is not loaded says why it is not there."""

from tests.mods.samples import road

FILES = {"content/tracks/road.yaml": road()}


def test_a_disabled_mods_track_says_how_to_enable_it(run, make_mod):
    run("mods", "install", make_mod("farm", FILES))
    run("mods", "disable", "farm")
    shown = run("show", "farm/road")
    assert (shown.code, "hairpin mods enable farm" in shown.err) == (1, True)


def test_a_broken_mods_track_is_not_called_unknown(run, make_mod):
    shown = run("show", "farm/road", "--mod", make_mod("farm", FILES, requires=["barn"]))
    assert shown.err.endswith('error: the mod "farm" is set aside; mend its errors first\n')
