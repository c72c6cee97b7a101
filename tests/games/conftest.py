import pytest

from tischle.games.registry import GAMES


@pytest.fixture(autouse=True)
def registered(request, monkeypatch):
    """A game that lives in the tests is registered for as long as one of them runs."""
    if mode := getattr(getattr(request.node, "callspec", None), "params", {}).get("mode"):
        monkeypatch.setitem(GAMES, mode.game.name, mode.game)
