"""Change how the others did in today's game, and whoever is not done is sent the same bytes.

The two worlds have equally many moves, since `seq` counts every change of a table.
"""

import shutil
from dataclasses import replace
from functools import partial
from itertools import product

import httpx
import pytest

from tests.support.chat import mock_chat
from tests.table.daily import each_game, short_match
from tests.table.harness import SCREEN, FakeClock, House, LeanSeat, Seat
from tests.table.stored import house_at
from tests.table.today.playing import finish, today_of
from tests.table.today.team import HOSTS, Team, at
from tischle.api.server import app
from tischle.config import Config
from tischle.table.chat.delivery import PostSender
from tischle.table.chat.links import Site
from tischle.table.model import codes
from tischle.table.rules import access, attempts, today
from tischle.table.runtime.registry import Tables

pytestmark = pytest.mark.anyio
MORNING, EVENING = at("2026-03-02 09:00"), at("2026-03-02 20:00")
RANKS = {"wuerfle": (min, max), "stichle": ("apprentice", "journeyman")}


@pytest.fixture(autouse=True)
def same_luck_in_every_run(monkeypatch):
    monkeypatch.setattr(codes, "luck", lambda _, day: day)


async def answers(house, tokens, page):
    """Of the link's page and of every route of a table, to each of these tokens."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(app, "Tables", lambda *_: house.tables)
        patch.setattr(app, "Services", lambda *_, **__: house.services)
        config = Config(workers=0, no_rate_limits=True, page=page, public_url="http://a.test")
        served = app.create_app(config, house.store)
    table, found = await house.tables.read(house.code), {}
    past = [it.id for it in await house.tables.archive.matches(table, None)]
    ids = [*past, *table.matches, codes.match_id(table.id, table.day.date)]
    paths = {
        (method, path.format(code=house.code, match_id=match_id))
        for path, methods in served.openapi()["paths"].items()
        if path.startswith("/api/tables/{code}")
        for method, match_id in product(methods, ids)
    }
    async with httpx.AsyncClient(transport=httpx.ASGITransport(served)) as client:
        for (method, path), token in product([("get", f"/{house.code}"), *sorted(paths)], tokens):
            answer = await client.request(
                method,
                f"http://a.test{path}",
                params={"player": "p0", "into": "p1"},
                headers={"Authorization": f"Bearer {token}"} if token else {},
            )
            # Any other method hands out a key that is drawn anew.
            found[method, path, token] = answer.status_code, method == "get" and answer.content
    assert b"og:title" in found["get", f"/{house.code}", None][1]
    return found


async def wait_no_time(house, _):
    await House.wait(house, 0)


async def told(folder, code, tokens, rank, chat):
    """Ada and Ben finish, and Cem stops half-way. Dora has not begun."""
    shutil.copy(folder / "db", folder / "world")
    async with house_at(folder / "world", FakeClock(MORNING), HOSTS) as house:
        # Masters do not pause, so that no frame differs by the time at which it was sent.
        house.services = replace(house.services, pace=0)
        house.tables, house.wait = Tables(house.services), partial(wait_no_time, house)
        house.code, team = code, Team(house, chat, tokens)
        team.sender = PostSender(house.services, house.tables.archive, Site("http://a.test"))
        unfinished, lines = [tokens["Cem"], tokens["Dora"]], []
        await (await finish(house, tokens["Cem"], rounds=1)).drop()
        for kind in (Seat, LeanSeat):
            lines += [await house.connect(token, kind) for token in (*unfinished, None, SCREEN)]
            lines += [await house.attempt(tokens["Dora"], kind)]
        for name in ("Ada", "Ben"):
            await team.play(name, rank=rank)
        for kind in (Seat, LeanSeat):
            lines += [await house.attempt(tokens["Cem"], kind), await house.connect(SCREEN, kind)]
        results = (await today_of(house, tokens["Ada"])).players
        await team.owner_does("test_webhook")
        posts = [it.body for it in await team.posted(EVENING)]
        table = await team.table()
        askers = [*unfinished, None, access.invite(table), access.screen_key(table)]
        seen = {("socket", at): line.frames[:] for at, line in enumerate(lines)}
        seen |= {("posts",): posts} | await answers(house, askers, folder / "page")
        for line in lines:
            await line.drop()
        await house.tables.settle()
    return results, seen


async def leaks(folder, game):
    (folder / "page").mkdir()
    (folder / "page/index.html").write_text("<html><head><title></title></head></html>")
    with mock_chat() as chat:
        async with house_at(folder / "db", FakeClock(MORNING - 3600), HOSTS) as house:
            await house.create(game)
            ada = await house.join("Ada")
            await short_match(house, ada)
            await ada.do("set_webhook", url=chat.url, format="json")
            tokens = {"Ada": ada.token}
            tokens |= {name: await house.token_for(name) for name in ("Ben", "Cem", "Dora")}
        (results, one), (others, other) = [
            await told(folder, house.code, tokens, rank, chat) for rank in RANKS[game]
        ]
    assert results != others
    assert one.keys() == other.keys()
    return {key[0] for key in one if one[key] != other[key]}


@each_game
async def test_whoever_is_not_done_learns_nothing_of_the_others_results(game, tmp_path):
    assert await leaks(tmp_path, game) == set()


async def test_it_catches_a_total_that_is_hidden_in_the_closing_time(tmp_path, monkeypatch):
    public_view = today.public_view

    def telling(table, now):
        view, played = public_view(table, now), attempts.by_member(table).values()
        points = sum(it.rules.totals(it.state)[0] for it in played)
        return view.but(closes_at=view.closes_at + points / 1000)

    monkeypatch.setattr(today, "public_view", telling)
    assert await leaks(tmp_path, "wuerfle") == {"socket", "get"}
