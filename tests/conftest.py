import gc
import shutil
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import settings

from game.content.folders import shipped_folder
from game.mods.running import ADOPTED
from game.rulesets import register_shipped
from tests.support import shipped

register_shipped()
settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


def pytest_collection_finish():
    """Otherwise the collector would search all the modules and tests again and again."""
    gc.freeze()
    gc.set_threshold(20_000)


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Each test has its own user folder, with a name that is not Latin."""
    folder = tmp_path / "дом 家"
    folder.mkdir()
    monkeypatch.setenv("HAIRPIN_HOME", str(folder))
    return folder


@pytest.fixture(autouse=True)
def no_rulesets_left_over():
    yield
    ADOPTED.withdraw()


@pytest.fixture(scope="session")
def window():
    from game.cli.window import open_window

    window = open_window(shipped())
    yield window
    window.close()


@pytest.fixture(scope="session")
def menu_cache(tmp_path_factory):
    """The shipped tracks' cards, so that not every test waits for them to be read and painted."""
    return tmp_path_factory.mktemp("cache")


@pytest.fixture
def driver(window, home, menu_cache):
    from tests.driver import Driver

    # A copy, since the menu drops from its cache whatever a test's own content outdates.
    cache = shutil.copytree(menu_cache, home / "cache", dirs_exist_ok=True)
    driver = Driver(window)
    if window.get_size() != (1280, 720):
        driver.resize(1280, 720)
    yield driver
    if only_shipped(window.app.loader.library):
        with suppress(OSError):
            shutil.copytree(cache, menu_cache, dirs_exist_ok=True)


def only_shipped(library):
    return all(Path(name).is_relative_to(shipped_folder()) for name, _ in library.stamp())


@pytest.fixture(autouse=True)
def invitations_stay_on_loopback(monkeypatch):
    """A test that clicks at random may press Invite, which would listen on the real network."""
    monkeypatch.setattr("ifaddr.get_adapters", list)
    monkeypatch.setattr("game.web.listener.USUAL_PORT", 0)
