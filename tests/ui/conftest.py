import pytest


@pytest.fixture(autouse=True)
def invitations_stay_on_loopback(monkeypatch):
    """A test that clicks at random may press Invite, which would listen on the real network."""
    monkeypatch.setattr("ifaddr.get_adapters", list)
    monkeypatch.setattr("game.web.listener.USUAL_PORT", 0)
