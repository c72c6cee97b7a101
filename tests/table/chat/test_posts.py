"""What a table posts and when, against a mock, on a clock that the test moves."""

import asyncio
import json
import logging
import re
import time
from dataclasses import dataclass

import pytest
from standardwebhooks import Webhook

from tests.support.chat import SECRET_PATH, Chat, mock_chat
from tests.support.names import heavy_name
from tests.table.daily import play_out, play_until
from tests.table.harness import FakeClock, House, Seat
from tests.table.stored import house_at
from tischle.store.postgres.store import PostgresStore
from tischle.table.chat import delivery, messages, sending
from tischle.table.chat.delivery import DAY, PostSender
from tischle.table.chat.links import Site
from tischle.table.rules import access
from tischle.table.rules.chat import QUIET, TEST_EVERY

pytestmark = pytest.mark.anyio
HOSTS, PAGE = ["127.0.0.1"], Site("https://table.test")
CHATS = ["slack", "teams", "discord"]
WILD = [
    "<!channel>",
    "@everyone @all",
    "[a](http://b.de)",
    "*_~`x`~_*",
    "evil.com :x:",
    "{{a}}&lt;",
]


@dataclass
class Team:
    house: House
    chat: Chat
    people: list[Seat]

    async def connect(self, kind):
        await self.people[0].do("set_webhook", url=self.chat.url, format=kind)

    async def play(self, whole=False):
        owner = self.people[0]
        await owner.do("start" if owner.table.phase == "lobby" else "rematch")
        if not whole:
            await owner.do("finish_after_round")
        await play_out(self.house, *self.people)

    async def posted(self, after=0.0, house=None, site=PAGE):
        """What a server delivers once so many seconds have passed."""
        house, had = house or self.house, len(self.chat.received)
        house.clock.time += after
        runner = PostSender(house.services, house.tables.archive, site)
        while claimed := await runner.claim():
            await runner.deliver(*claimed)
        return self.chat.received[had:]

    async def latest(self):
        return (await self.house.store.posts(self.people[0].room.table.id))[-1]


@pytest.fixture
async def team(tmp_path):
    with mock_chat() as chat:
        async with house_at(tmp_path / "db", FakeClock(time.time()), HOSTS) as house:
            await house.create(turns="together")
            yield Team(house, chat, [await house.join(name) for name in ("Ada", "Ben")])


def strings(value):
    if isinstance(value, dict | list):
        parts = value.values() if isinstance(value, dict) else value
        return [text for part in parts for text in strings(part)]
    return [value] if isinstance(value, str) else []


async def test_json_is_signed_and_keeps_its_id_through_a_500_and_a_429(team):
    await team.connect("json")
    await team.play()
    team.chat.answers += [(500, {}), (429, {"Retry-After": "90"})]
    [first] = await team.posted()
    assert ((await team.latest()).failure, await team.posted(1)) == ("500", [])
    [second] = await team.posted(1)
    assert await team.posted(89) == []
    [third] = await team.posted(1)
    assert (await team.posted(DAY), (await team.latest()).failure) == ([], None)

    assert len({it.headers["webhook-id"] for it in (first, second, third)}) == 1
    table = team.people[0].room.table
    body = Webhook(table.webhook.secret).verify(first.body, first.headers)
    assert (body["type"], body["code"], body["game"]) == ("match_finished", table.code, "wuerfle")
    result = team.people[0].table.result
    seats = [(seat["name"], seat["total"], seat["place"]) for seat in body["seats"]]
    assert seats == list(zip(["Ada", "Ben"], result.totals, result.places, strict=True))
    assert body["match_id"] == table.match_id


@pytest.mark.parametrize("kind", CHATS)
async def test_a_result_has_podium_awards_and_season_in_the_tables_language(team, kind):
    await team.connect(kind)
    await team.people[0].do("set_language", language="de")
    await team.people[0].do("name_table", name="Nach dem Daily")
    await team.play(whole=True)
    [post] = await team.posted()
    said = "\n".join(strings(post.json))
    for part in ("Würfle · Nach dem Daily", "🥇", "Auszeichnungen", "Sauberstes", "Saison 1"):
        assert part in said
    if kind == "teams":
        [attachment] = post.json["attachments"]
        assert attachment["contentType"] == "application/vnd.microsoft.card.adaptive"
        assert (post.json["type"], attachment["content"]["type"]) == ("message", "AdaptiveCard")
    elif kind == "discord":
        assert post.json["allowed_mentions"] == {"parse": []}
    else:
        assert [block["text"]["type"] for block in post.json["blocks"][:-1]] == ["plain_text"] * 4
        assert "Ada" in post.json["text"]


@pytest.mark.parametrize("name", WILD)
def test_a_name_is_no_mention_link_or_markup(name):
    assert not re.search(r"[<>@\[\]*_~`{}&:/]|\.\w", messages.inert(name))


@pytest.mark.parametrize("kind", CHATS)
async def test_the_longest_names_fit_each_service_and_all_are_made_inert(team, kind):
    team.people += [await team.house.join(heavy_name(number)) for number in range(6)]
    await team.people[0].do("name_table", name="@everyone " + heavy_name(9))
    for person in team.people[:2]:
        await person.do("rename", name=f"@everyone {person.state.me}")
    await team.connect(kind)
    for _ in range(8):
        await team.play()
    [post] = await team.posted(2 * QUIET)
    units = [len(text.encode("utf-16-le")) // 2 for text in strings(post.json)]
    assert len(post.body) < 28_000
    assert max(units) <= (3000 if kind == "slack" else 1024)
    assert kind != "discord" or sum(units) <= 6000
    assert not any("@" in text for text in strings(post.json))


async def test_quick_rematches_go_out_as_one_post_without_who_was_forgotten(team):
    await team.connect("slack")
    await team.play()
    assert len(await team.posted()) == 1
    for _ in range(3):
        await team.play()
        assert await team.posted() == []
    await team.people[1].do("forget")
    [post] = await team.posted(QUIET)
    assert post.json["text"].split("Before that")[1].count("🥇") == 2
    assert "Ben" not in post.body.decode()


async def test_a_batch_shows_the_real_match_and_counts_the_rest(team):
    await team.connect("discord")
    for _ in range(3):
        await team.play()
    real = team.people[0].table.result
    for _ in range(7):
        await team.people[0].do("rematch")
        await play_until(lambda: any(team.people[0].state.match.totals), team.house, *team.people)
        await team.people[0].do("end")
    [post] = await team.posted(QUIET)
    fields = {it["name"]: it["value"] for it in post.json["embeds"][0]["fields"]}
    for name, total in zip(["Ada", "Ben"], real.totals, strict=True):
        assert f"{name} · {total}" in fields["Result"]
    assert fields["Before that"] == "and 2 more"
    assert fields["After that"].splitlines() == ["▫️ Ended early, doesn’t count · Würfle"] * 7


@pytest.mark.parametrize("kind", ["json", "slack"])
async def test_results_arrive_in_order_after_an_outage(team, kind):
    await team.connect(kind)
    await team.play()
    first = team.people[0].table.match_id
    team.chat.answers.append((503, {"Retry-After": str(2 * QUIET)}))
    assert len(await team.posted()) == 1
    await team.house.wait(1)
    await team.play()
    await team.people[0].do("test_webhook")
    [test] = await team.posted(1)
    assert "test" in test.body.decode()
    assert await team.posted(QUIET) == []
    posts = await team.posted(QUIET) + await team.posted(delivery.BETWEEN_POSTS)
    if kind == "json":
        assert [it.json["match_id"] for it in posts] == [first, team.people[0].table.match_id]
    else:
        assert ["Before that" in it.json["text"] for it in posts] == [True]


async def test_a_result_does_not_overtake_one_that_is_on_its_way(team):
    await team.connect("json")
    await team.play()
    other = PostSender(team.house.services, team.house.tables.archive, PAGE)
    on_its_way = await other.claim()
    team.house.clock.time += 1
    await team.play()
    assert await team.posted() == []
    await other.deliver(*on_its_way)
    assert len(await team.posted(delivery.BETWEEN_POSTS)) == 1


@pytest.mark.parametrize("kind", [*CHATS, "json"])
async def test_a_post_has_the_invitation_of_the_moment_it_is_sent_and_logs_none(team, kind, caplog):
    caplog.set_level(logging.DEBUG)
    owner = team.people[0]
    await team.connect(kind)
    await team.play()
    old = access.invite(owner.room.table)
    team.chat.answers.append((500, {}))
    await team.posted()
    await owner.do("renew_invite")
    new = access.invite(owner.room.table)
    [post] = await team.posted(delivery.FIRST_WAIT)
    assert f"{PAGE.url}/{owner.table.code}#invite={new}" in post.body.decode()
    assert old not in post.body.decode() + caplog.text
    assert new not in caplog.text


@pytest.mark.parametrize("kind", CHATS)
async def test_a_link_that_is_guessed_or_would_be_refused_is_left_out(team, kind):
    await team.connect(kind)
    for site in (Site("http://172.18.0.2:8000", guessed=True), Site("http://intranet:8000")):
        await team.house.wait(TEST_EVERY)
        await team.people[0].do("test_webhook")
        [post] = await team.posted(site=site)
        assert (site.url in post.body.decode()) == (kind != "discord" and not site.guessed)
        assert b"null" not in post.body


@pytest.mark.parametrize("version", ["", "/v6"])
async def test_discord_is_asked_as_its_docs_say(team, version):
    url = team.chat.url.replace(SECRET_PATH, f"/api{version}/webhooks/1/a?thread_id=2&wait=false")
    await team.people[0].do("set_webhook", url=url, format="discord")
    await team.people[0].do("test_webhook")
    [post] = await team.posted()
    assert post.path == "/api/v10/webhooks/1/a?thread_id=2&wait=true"
    assert re.fullmatch(r"DiscordBot \(https://table.test, \S+\)", post.headers["User-Agent"])


@pytest.mark.parametrize(
    ("listed", "given", "kept"),
    [
        ("discord.com", "discordapp.com", "discord.com"),
        ("discord.com", "canary.discord.com", "discord.com"),
        ("discordapp.com", "discordapp.com", "discordapp.com"),
        ("discord.com", "discordapp.com.chat.test", None),
        ("chat.test", "discordapp.com", None),
    ],
)
async def test_discords_other_hosts_are_taken_for_the_listed_one(listed, given, kept):
    owner = await (await House(hosts=[listed]).create()).join("Ada")
    await owner.ask("set_webhook", url=f"https://{given}/api/webhooks/1/a", format="discord")
    hook = owner.room.table.webhook
    assert (hook and hook.url) == (kept and f"https://{kept}/api/webhooks/1/a")


async def test_a_false_start_is_not_posted(team):
    await team.connect("slack")
    for command in ("start", "end"):
        await team.people[0].do(command)
    assert await team.posted() == []


async def test_the_first_member_of_a_day_opens_it(team):
    await team.connect("json")
    house, ada = team.house, team.people[0]

    async def comes(token, after):
        house.clock.time += after
        await house.connect(token)
        return [post.json["type"] for post in await team.posted()]

    assert await comes(ada.token, 3600) == []
    assert await comes(None, DAY) == []
    assert await comes(ada.token, 0) == ["table_opened"]
    assert await comes(team.people[1].token, 60) == []
    assert await comes(ada.token, 15 * 3600) == []


async def test_a_redirect_is_not_followed_and_nothing_tells_the_address(team, caplog):
    caplog.set_level(logging.INFO)
    await team.connect("discord")
    await team.play()
    team.chat.answers.append((307, {"Location": team.chat.url + "/elsewhere"}))
    assert [post.path for post in await team.posted()] == [f"{SECRET_PATH}?wait=true"]
    assert (await team.posted(3600), (await team.latest()).failure) == ([], "307")
    owner = team.people[0]
    refusals = [
        await owner.ask("set_webhook", url=url + SECRET_PATH, format="slack")
        for url in ("https://chat.test", "nonsense")
    ]
    assert [it.reason for it in refusals] == ["host_not_allowed", "no_address"]
    told = json.dumps([state.model_dump(mode="json") for state in owner.states[-3:]])
    assert "307" in caplog.text
    assert SECRET_PATH not in caplog.text + told + repr(refusals) + repr(owner.room.table)


async def test_a_hang_holds_up_no_move_and_is_tried_again(team, monkeypatch):
    await team.connect("json")
    await team.play()
    team.chat.answers.append(None)
    monkeypatch.setattr(sending, "ANSWER_WITHIN", 3)
    hanging = asyncio.create_task(team.posted())
    while not team.chat.received:  # noqa: ASYNC110 -- the mock is a thread
        await asyncio.sleep(0.01)
    await team.people[0].do("rematch")
    await team.people[0].move(kind="throw")
    await hanging
    assert (await team.latest()).failure == "timeout"
    assert len(await team.posted(delivery.FIRST_WAIT)) == 1


async def test_a_result_is_given_up_after_a_day(team):
    await team.connect("json")
    await team.play()
    team.chat.answers += [(503, {})] * 99
    tries = [len(await team.posted(3600)) for _ in range(30)]
    assert (tries[:23], tries[25:]) == ([1] * 23, [0] * 5)


async def test_a_post_is_not_sent_to_a_later_address_or_a_host_no_longer_allowed(team):
    await team.connect("json")
    await team.play()
    await team.house.wait(1)
    await team.connect("slack")
    assert await team.posted() == []
    await team.people[0].do("test_webhook")
    assert (await team.people[0].ask("test_webhook")).reason == "just_tested"
    strict = House(store=team.house.store, clock=team.house.clock, hosts=["chat.test"])
    assert (await team.posted(house=strict), (await team.latest()).failure) == ([], "not_allowed")


async def test_without_allowed_hosts_there_are_no_webhooks():
    owner = await (await House().create()).join("Ada")
    refusal = await owner.ask("set_webhook", url="https://chat.test/a", format="slack")
    assert refusal.reason == "no_webhooks"


async def test_of_two_servers_one_posts_and_the_other_steps_in_if_it_dies(database):
    stores, clock = [PostgresStore(database), PostgresStore(database)], FakeClock(time.time())
    for store in stores:
        await store.open()
    one, two = (House(store=store, clock=clock, hosts=HOSTS) for store in stores)
    try:
        with mock_chat() as chat:
            team = Team(await one.create(), chat, [await one.join("Ada")])
            await team.connect("json")
            for count in range(1, 6):
                await team.play()
                await asyncio.gather(team.posted(house=one), team.posted(house=two))
                assert len(chat.received) == count
            await team.play()
            assert await PostSender(one.services, one.tables.archive, PAGE).claim()
            assert await team.posted(delivery.LEASE - 1, two) == []
            assert len(await team.posted(1, two)) == 1
            assert len(await stores[0].posts(team.people[0].room.table.id)) == 1
    finally:
        for store in stores:
            await store.close()
