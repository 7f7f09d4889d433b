import re
import shutil

import pytest

from game.authoring.checker import check_file
from game.cli.commands import COMMANDS
from tests.support import EXAMPLES, ROOT, shipped

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text("utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w\- ]", "", heading).lower().replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_somewhere(page):
    for path, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        target = page.parent / path if path else page
        assert target.exists()
        assert not anchor or anchor in anchors(target)


def test_the_readme_leads_to_every_page():
    assert set(re.findall(r"docs/(\S+\.md)", PAGES[0].read_text("utf-8"))) == {
        p.name for p in PAGES[1:]
    }


def test_every_picture_is_on_a_page():
    text = "".join(page.read_text("utf-8") for page in PAGES)
    pictures = (ROOT / "docs/images").iterdir()
    assert [path.name for path in pictures if f"images/{path.name})" not in text] == []


def test_every_command_is_in_the_table_of_commands():
    rows = re.findall(r"^\| (`.*?) \| ", (ROOT / "docs/commands.md").read_text("utf-8"), re.M)
    assert {*COMMANDS, "mods"} - set(re.findall(r"`([a-z]+)", " ".join(rows))) == set()


@pytest.mark.parametrize("name", ["formats", "formats-hex", "formats-table", "formats-joyride"])
def test_the_whole_files_in_the_format_reference_are_sound(tmp_path, name):
    shutil.copy(EXAMPLES / "joyride/paddock-loop.yaml", tmp_path)  # a scenario there names it
    page = (ROOT / f"docs/{name}.md").read_text("utf-8")
    blocks = re.findall(r"```yaml\n(format: .*?)```", page, re.DOTALL)
    assert len(blocks) == page.count("\nkind: ") > 0
    for block in blocks:
        (tmp_path / "file.yaml").write_text(block, "utf-8")
        assert list(check_file(tmp_path / "file.yaml", shipped())) == []
