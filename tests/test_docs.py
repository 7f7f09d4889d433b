import re

import pytest

from game.authoring.checker import check_file
from tests.support import ROOT, shipped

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


def test_the_files_in_the_format_reference_are_sound(tmp_path):
    blocks = re.findall(
        r"```yaml\n(.*?)```", (ROOT / "docs/formats.md").read_text("utf-8"), re.DOTALL
    )
    assert len(blocks) >= 5
    for block in blocks:
        (tmp_path / "file.yaml").write_text(block, "utf-8")
        assert list(check_file(tmp_path / "file.yaml", shipped())) == []
