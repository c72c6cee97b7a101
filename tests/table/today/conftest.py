import pytest

from tests.support.chat import mock_chat
from tests.table.harness import FakeClock, House
from tests.table.today.team import HOSTS, Team, at
from tischle.store.postgres.store import PostgresStore
from tischle.store.sqlite import SqliteStore
from tischle.table.model import codes


@pytest.fixture
async def team(request, tmp_path, monkeypatch):
    """On a Monday morning, and on SQLite unless a test asks for `postgres`."""
    # A table's id is drawn at random, and a test must play the same games each time.
    monkeypatch.setattr(codes, "luck", lambda _, day: day)
    on_postgres = getattr(request, "param", None) == "postgres"
    database = request.getfixturevalue("database") if on_postgres else None
    store = PostgresStore(database) if database else SqliteStore(tmp_path / "db")
    await store.open()
    with mock_chat() as chat:
        team = Team(House(store=store, clock=FakeClock(at("2026-03-02 09:00")), hosts=HOSTS), chat)
        yield team
        await team.house.tables.settle()
    await store.close()
