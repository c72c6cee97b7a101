"""Two real servers on one PostgreSQL. The tests share them."""

from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from random import Random

import pytest

from tests.soak.player import choose
from tests.support.client import Client
from tests.support.forked import ForkedServer
from tests.support.postgres import PASSWORD, sql


@pytest.fixture(scope="module")
def url(postgres):
    return postgres.new_database()


@pytest.fixture(scope="module")
def servers(url, tmp_path_factory):
    both = [ForkedServer(tmp_path_factory.mktemp(n), database=url, workers=0, pace=0) for n in "ab"]
    with ExitStack() as running:
        # At the same moment, on an empty database.
        with ThreadPoolExecutor() as starter:
            list(starter.map(running.enter_context, both))
        yield both
    for server in both:
        assert "Traceback" not in server.log, server.log
        assert PASSWORD not in server.log


@pytest.fixture(scope="module", autouse=True)
def abandoned(servers):
    """Its first player has left. It is set up first, so that their grace passes during the rest."""
    host, *others = seated([*servers, servers[0]], "wuerfle")
    host.close()
    yield others
    for client in others:
        client.close()


@pytest.fixture(autouse=True)
def _both_running(servers):
    for server in servers:
        if not server.process.is_alive():
            server.start()


def seated(servers, game, bots=0, **settings):
    """A match with a person on each of these servers, whose token the first one has issued."""
    code = servers[-1].create(game, **settings)
    people = [Client(s, code, servers[0].join(code, f"P{n}")) for n, s in enumerate(servers)]
    for kind in ["add_bot"] * bots + ["start"]:
        assert people[0].command(kind)["type"] == "ack"
    for person in people:
        person.until(lambda state: state["match"])
    return people


def play(people, done=lambda state: state["table"]["phase"] == "finished"):
    """Returns how many moves were acknowledged."""
    rng, moves = Random(1), 0
    while True:
        level(people)
        if done(people[0].state):
            return moves
        if mover := next((person for person in people if person.state["turn"]), None):
            answer = mover.move(**choose(mover.state["match"], rng))
            assert answer["type"] == "ack", answer
            moves += 1
        else:
            people[0].receive()


def level(people):
    while len({person.state["seq"] for person in people}) > 1:
        min(people, key=lambda person: person.state["seq"]).receive()


def story(client):
    """The events of each state, after checking that no state was left out or told twice."""
    states = [message for message in client.received if message["type"] == "state"]
    seqs = [state["seq"] for state in states]
    assert seqs == sorted(seqs)
    assert set(seqs) == set(range(seqs[0], seqs[-1] + 1))
    told = [(state["seq"], state["events"]) for state in states if state["events"]]
    assert len(dict(told)) == len(told)
    return told


def events(client, kind):
    return [event for _, told in story(client) for event in told if event["type"] == kind]


def finish(people):
    assert people[0].command("finish_after_round", on=True)["type"] == "ack"
    play(people)
    for person in people:
        person.close()
    assert people[0].state["table"]["result"] == people[1].state["table"]["result"]


def assert_each_card_was_played_once(client):
    seats, cards = len(client.state["table"]["seats"]), client.state["match"]["cards"]
    tricks = sum(range(1, cards + 1))
    played = Counter(event["seat"] for event in events(client, "played"))
    assert played == dict.fromkeys(range(seats), tricks)
    assert len(events(client, "trick_taken")) == tricks


def test_wuerfle_with_seats_on_two_servers(servers):
    people = seated(servers, "wuerfle", bots=1)
    play(people)
    assert story(people[0]) == story(people[1])
    assert all(event["recording"]["poses"] for event in events(people[1], "thrown"))
    assert Counter(event["seat"] for event in events(people[1], "written")) == {0: 13, 1: 13, 2: 13}
    code = people[0].state["table"]["code"]
    member = {"Authorization": f"Bearer {people[0].token}"}
    seasons = [it.http.get(f"/api/tables/{code}/season", headers=member).json() for it in servers]
    assert (seasons[0], seasons[0]["matches"]) == (seasons[1], 1)
    for person in people:
        person.close()


def test_secret_bids_made_at_once_on_two_servers_all_count_and_stay_secret(servers):
    people = seated([*servers, *servers], "stichle", bidding="secret")
    for number in (1, 2, 3):
        play(people, lambda s, n=number: (s["match"]["round"], s["match"]["step"]) == (n, "bid"))
        for seat, person in enumerate(people):
            move = {"kind": "bid", "tricks": seat % 2}
            person.send(
                {"type": "move", "id": f"{number}", "turn": person.state["turn"], "move": move}
            )
        assert [person.answer()["type"] for person in people] == ["ack"] * 4
        for person in people:
            shown = person.until(lambda state: state["match"]["step"] == "play")
            assert shown["match"]["bids"] == [0, 1, 0, 1]
    finish(people)
    for seat, person in enumerate(people):
        assert_each_card_was_played_once(person)
        for match in filter(None, (message.get("match") for message in person.received)):
            if match["step"] == "bid":
                assert set(match["bids"][:seat] + match["bids"][seat + 1 :]) == {None}


def test_both_servers_time_out_someone_who_is_gone_and_one_stands_in(abandoned):
    abandoned[0].until(lambda state: state["turn"])
    level(abandoned)
    assert story(abandoned[0]) == story(abandoned[1])
    assert [event["seat"] for event in events(abandoned[0], "written")] == [0]
    moves = abandoned[0].state["table"]["seats"][0]["stand_in_moves"]
    assert len(events(abandoned[0], "stood_in")) == moves


def mid_trick(state):
    return state["match"]["round"] >= 3 and state["match"]["trick"]


def test_a_database_restart_refuses_the_move_heals_and_loses_nothing(servers, postgres, url):
    people = seated(servers, "stichle", bots=2)
    play(people, lambda state: mid_trick(state) and any(p.state["turn"] for p in people))
    mover = next(person for person in people if person.state["turn"])
    seq = mover.state["seq"]
    postgres.stop()
    try:
        with ThreadPoolExecutor() as asker:
            health = asker.map(lambda server: server.http.get("/healthz").status_code, servers)
            assert mover.move(**mover.state["match"]["legal"][0])["code"] == "unavailable"
        assert list(health) == [503, 503]
    finally:
        postgres.start()
    for server in servers:
        assert any(server.http.get("/healthz").status_code == 200 for _ in range(20))
    code = mover.state["table"]["code"]
    assert sql(url, "SELECT seq FROM tables WHERE code = %s", (code,)) == [(seq,)]
    finish(people)
    for person in people:
        assert_each_card_was_played_once(person)
        assert not events(person, "stood_in")


def test_a_server_is_killed_mid_trick_and_its_player_goes_on_at_the_other(servers):
    stays, dies = servers
    host, guest = seated(servers, "stichle", bots=2)
    play([host, guest], lambda state: mid_trick(state) and guest.state["turn"])
    state = guest.state
    # Whether this gets through or not, saying it again at the other server makes it once.
    card = {"type": "move", "id": "x", "turn": state["turn"], "move": state["match"]["legal"][0]}
    guest.send(card)
    dies.kill()
    guest.close()
    guest = Client(stays, state["table"]["code"], guest.token)
    guest.send(card)
    assert guest.answer()["type"] == "ack"
    finish([host, guest])
    assert_each_card_was_played_once(host)
    assert not events(host, "stood_in")
