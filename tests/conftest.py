import gc
from contextlib import suppress

import pytest
from hypothesis import settings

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
    """Shared, so that not every test waits for every track to be read and painted."""
    return tmp_path_factory.mktemp("cache")


@pytest.fixture
def driver(window, home, menu_cache):
    from tests.driver import Driver

    with suppress(OSError):
        (home / "cache").symlink_to(menu_cache)
    driver = Driver(window)
    if window.get_size() != (1280, 720):
        driver.resize(1280, 720)
    return driver


@pytest.fixture(autouse=True)
def invitations_stay_on_loopback(monkeypatch):
    """A test that clicks at random may press Invite, which would listen on the real network."""
    monkeypatch.setattr("ifaddr.get_adapters", list)
    monkeypatch.setattr("game.web.listener.USUAL_PORT", 0)
