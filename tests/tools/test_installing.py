import json
import subprocess
import sys
import tomllib
import zipfile

import pytest
from packaging.requirements import Requirement

from tests.support import ROOT, shipped_ids
from tools import environment


def test_the_wheel_plays_with_all_its_content_away_from_the_checkout(tmp_path):
    build = [sys.executable, "-m", "build", "--no-isolation", "--outdir", tmp_path, ROOT]
    subprocess.run(build, check=True, capture_output=True)
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        wheel.extractall(tmp_path)
        packed = set(wheel.namelist())
    content = (path for path in (ROOT / "content").rglob("*") if path.is_file())
    assert {f"game/shipped/{p.relative_to(ROOT / 'content').as_posix()}" for p in content} <= packed
    listing = [sys.executable, "-m", "game", "list", "--json"]
    tracks = json.loads(subprocess.check_output(listing, cwd=tmp_path))
    assert [track["id"] for track in tracks] == shipped_ids()
    assert all(track["path"].startswith(str(tmp_path.resolve())) for track in tracks)


def test_another_python_is_told_which_versions_work():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    assert project["requires-python"] == ">=3.11,<3.15"
    for script, minor in (("play", 10), ("play", 15), ("test", 15)):
        pretend = (
            f"import runpy, sys; sys.version_info = (3, {minor}, 0);"
            f"runpy.run_path('{script}.py', run_name='__main__')"
        )
        done = subprocess.run(
            [sys.executable, "-c", pretend], cwd=ROOT / "tools", capture_output=True, text=True
        )
        assert done.returncode == 1
        assert done.stderr.startswith(f"Hairpin needs Python 3.11 to 3.14, and this is 3.{minor}.")


@pytest.mark.parametrize("python", ["3.11", "3.12", "3.13", "3.14"])
def test_only_python_3_14_gets_a_preview_of_arcade(python):
    listed = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["dependencies"]
    wanted = [
        need
        for need in map(Requirement, listed)
        if not need.marker or need.marker.evaluate({"python_version": python})
    ]
    names = [need.name for need in wanted]
    assert names.count("arcade") == names.count("pymunk") == 1
    previews = [need.name for need in wanted if need.specifier.prereleases]
    assert previews == (["arcade"] if python == "3.14" else [])


NOT_FOUND = "ERROR: No matching distribution found for skia-python>=138"


@pytest.mark.parametrize(
    ("said", "cause"),
    [
        (NOT_FOUND, "skia-python has no ready-made package for Python 3."),
        ("ERROR: Failed building wheel for pymunk", "pymunk has no ready-made package"),
        (f"Retrying after connection broken by 'NewConnectionError'\n{NOT_FOUND}", "the network"),
        (f"connection broken by [SSL: CERTIFICATE_VERIFY_FAILED]\n{NOT_FOUND}", "certificate"),
        ("OSError: [Errno 28] No space left on device", "The disk is full."),
        ("OSError: [WinError 5] Access is denied", "You may not write in"),
        ("HINT: this system does not have Windows Long Path support enabled", "too long"),
        ("not created successfully because ensurepip is not\navailable", "python3-venv"),
        ("No matching distribution found for hatchling", "index offers nothing"),
        ("something new", "The lines above say why."),
    ],
)
def test_a_failed_install_names_its_real_cause(said, cause, capsys):
    fail = [sys.executable, "-S", "-c", "import sys; sys.exit(sys.argv[1])", said]
    with pytest.raises(SystemExit) as stopped:
        environment.run_or_explain(fail, "Could not install Hairpin.")
    assert cause in stopped.value.code
    assert ("network" in stopped.value.code) == ("network" in cause)
    assert said.splitlines()[-1] in capsys.readouterr().err
