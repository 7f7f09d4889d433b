import pytest

from tests.web.hosted import Hosted


@pytest.fixture
def host(home):
    """Starts `hairpin host` with these arguments. It must print no error, and log none."""
    started = []

    def start(*arguments):
        started.append(Hosted(*arguments))
        return started[-1]

    yield start
    assert [errors for each in started if (errors := each.kill())] == []
    assert [log.read_text() for log in home.glob("logs/*")] == []


@pytest.fixture(scope="module")
def browser():
    from tests.web.browser import CHROMIUM, chromium

    if CHROMIUM is None:
        pytest.skip("needs Chromium, which tools/test.py installs on Debian")
    with chromium() as opened:
        yield opened


@pytest.fixture
def visit(browser):
    """Opens a link in a browser of its own. Its page must raise no error."""
    from tests.web.browser import Guest

    guests = []

    def opened(*arguments, **more):
        guests.append(Guest(browser, *arguments, **more))
        return guests[-1]

    yield opened
    for guest in guests:
        guest.context.close()
    assert [error for guest in guests for error in guest.errors] == []
