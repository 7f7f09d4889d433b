import json
import subprocess
import sys
import tomllib
import zipfile

from tests.support import ROOT, shipped_ids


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
    assert project["requires-python"] == ">=3.11,<3.14"
    for script, minor in (("play", 10), ("play", 14), ("test", 14)):
        pretend = (
            f"import runpy, sys; sys.version_info = (3, {minor}, 0);"
            f"runpy.run_path('{script}.py', run_name='__main__')"
        )
        done = subprocess.run(
            [sys.executable, "-c", pretend], cwd=ROOT / "tools", capture_output=True, text=True
        )
        assert done.returncode == 1
        assert done.stderr.startswith(f"Hairpin needs Python 3.11 to 3.13, and this is 3.{minor}.")
