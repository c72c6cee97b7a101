"""Reshuffle all that a seat cannot see, and nothing that it is sent or decides may change."""

import re
from dataclasses import replace
from random import Random

import msgpack
import pytest

from tests.games.stichle.oracle import DECK, ELEMENTS
from tests.games.stichle.positions import BIDDINGS, GAME, SEATS, random_move, random_positions
from tests.support.client import Client
from tests.table.harness import House, StillDice
from tischle.api.packing import packed
from tischle.api.wire import ErrorMessage, Hint
from tischle.games.stichle import cards, rules
from tischle.refusal import RefusedError
from tischle.table import shelf
from tischle.table.document import Turn
from tischle.table.tables import Tables
from tischle.table.world import World

pytestmark = pytest.mark.anyio
CARD = re.compile(r"(?:fire|water|earth|air|wizard|jester)-\d+")
EVERY_MOVE = [
    *({"kind": "play", "card": card} for card in [*DECK, "no card"]),
    *({"kind": "bid", "tricks": tricks} for tricks in range(-1, 22)),
    *({"kind": "trump", "element": element} for element in ELEMENTS),
]


def shuffled_but(seen, rng):
    """Where each card goes if all but those seen change places."""
    unseen = [card for card in DECK if card not in seen]
    return {card: card for card in DECK} | dict(
        zip(unseen, rng.sample(unseen, len(unseen)), strict=True)
    )


def reshuffled(match, seat, rng, also_seen=(), remembers=False, bids_too=True):
    """The match with other hands, undealt cards, face-down tricks and secret bids."""
    now = match.round
    open_tricks = now.tricks if remembers else now.tricks[-1:]
    seen = {now.turned, *now.on_table, *also_seen, *([] if seat is None else now.hands[seat])}
    seen |= {laid.card for trick in open_tricks for laid in trick.cards}
    new, bids = shuffled_but(seen, rng), now.bids
    if bids_too and match.bidding == "secret" and None in bids:
        bids = [
            b if b is None or s == seat else rng.randint(0, now.size) for s, b in enumerate(bids)
        ]
    tricks = [t.but(cards=[c.but(card=new[c.card]) for c in t.cards]) for t in now.tricks]
    hands = [cards.in_order([new[card] for card in hand]) for hand in now.hands]
    return match.but(round=now.but(hands=hands, tricks=tricks, bids=bids))


def twins(match, seat, rng):
    """Two worlds that look the same from this seat: a match, the next move and the next deck."""
    mover, move = random_move(match, rng)
    now, deck = match.round, GAME.draw_start(rng)
    played = [move.card] if move.kind == "play" else []
    last_bid = now.bids.count(None) == 1
    other = reshuffled(match, seat, rng, played, bids_too=not last_bid)
    while GAME.check(other, mover, move):
        other = reshuffled(match, seat, rng, [*played, *now.hands[mover]])
    other_move = move
    if move.kind == "bid" and match.bidding == "secret" and mover != seat and not last_bid:
        other_move = move.but(tricks=(move.tricks + 1) % (now.size + 1))
    size = match.schedule[min(now.number, len(match.schedule) - 1)]
    dealt = rules.deal(1, size, now.seats, deck)
    new = shuffled_but({dealt.turned, *([] if seat is None else dealt.hands[seat])}, rng)
    return (match, mover, move, deck), (other, mover, other_move, [new[card] for card in deck])


class Stacked(Random):
    """Chance that shuffles to a given deck."""

    deck = ()

    def sample(self, population, k):
        return self.deck


class Stage:
    """One table of people, which a new server finds in whatever position a test wants."""

    async def set_up(self, seats, bidding):
        self.house = await House().create("stichle", bidding=bidding, clock=25, hints=True)
        self.tokens = [await self.house.token_for(f"P{seat}") for seat in range(seats)]
        host = await self.house.connect(self.tokens[0])
        await host.do("start")
        self.table = host.room.table
        await host.drop()
        return self

    def serve(self, match, deck):
        house, chance = self.house.another_server(), Stacked()
        chance.deck, now = deck, house.clock.now()
        house.tables = Tables(World(house.store, StillDice(), house.masters, house.clock, chance))
        awaited = GAME.awaited(match)
        turns = [Turn(since=now if s in awaited else None) for s in range(len(self.tokens))]
        table = self.table.but(match=self.table.match.but(state=match, turns=turns))
        house.store.rows[house.code] = shelf.to_row(table, now)
        return house

    async def sent_to(self, seat, match, mover, move, deck, wrong_moves=()):
        """The frames for joining, for each wrong move and for the next move; and the REST view."""
        house = self.serve(match, deck)
        me = await house.connect(None if seat is None else self.tokens[seat])
        errors = []
        for wrong in wrong_moves:
            refusal = await me.ask("move", turn=me.state.turn, move=wrong)
            errors.append(ErrorMessage.of(refusal, id="id"))
        await (await house.connect(self.tokens[mover])).move(**move.model_dump())
        return [packed(m) for m in (*me.states, *errors, me.room.view())]


def moments(seats, bidding, rng):
    """Positions from all over a match, with the rare kinds surely among them."""
    for match in random_positions(rng, seats, bidding=bidding, length="half"):
        rare = match.round.step == "trump" or rules.needs_deck(match)
        if rare or rng.random() < (0.3 if match.round.step == "bid" else 0.04):
            yield match


async def leaks(seats, bidding):
    """The positions in which a seat or a watcher could tell two worlds apart."""
    rng, stage = Random(f"{seats}{bidding}"), await Stage().set_up(seats, bidding)
    found, differing = [], 0
    for match in moments(seats, bidding, rng):
        for seat in (None, GAME.awaited(match)[0], rng.randrange(seats)):
            one, other = twins(match, seat, rng)
            differing += one != other
            legal = [move.model_dump() for move in GAME.view(match, seat).legal]
            wrong = rng.sample([move for move in EVERY_MOVE if move not in legal], 6)
            if await stage.sent_to(seat, *one, wrong) != await stage.sent_to(seat, *other, wrong):
                found.append((seat, one, other))
    assert differing > 20
    return found


@pytest.mark.parametrize("bidding", BIDDINGS)
@pytest.mark.parametrize("seats", SEATS)
async def test_the_bytes_sent_do_not_depend_on_what_a_seat_or_watcher_cannot_see(seats, bidding):
    assert await leaks(seats, bidding) == []


@pytest.mark.parametrize("leak", ["hand", "secret bid", "event", "error"])
async def test_that_comparison_finds_a_planted_leak(monkeypatch, leak):
    game = type(GAME)
    view, apply, check = game.view, game.apply, game.check

    def with_hand(self, state, seat):
        return view(self, state, seat).but(hand=state.round.hands[seat or 0])

    def with_bids(self, state, seat):
        return view(self, state, seat).but(bids=state.round.bids)

    def with_event(self, state, seat, move, chance):
        outcome = apply(self, state, seat, move, chance)
        return replace(outcome, events=[*outcome.events, move])

    def with_holder(self, state, seat, move):
        refusal = check(self, state, seat, move)
        holders = [getattr(move, "card", None) in hand for hand in state.round.hands]
        return refusal and replace(refusal, en=str(holders))

    planted = {
        "hand": ("view", with_hand),
        "secret bid": ("view", with_bids),
        "event": ("apply", with_event),
        "error": ("check", with_holder),
    }
    monkeypatch.setattr(game, *planted[leak])
    assert await leaks(6, "secret")


async def test_swapping_two_cards_between_a_and_c_changes_no_byte_for_b():
    rng, stage = Random(1), await Stage().set_up(3, "open")
    match = next(m for m in random_positions(rng, 3) if m.round.size == 5 and m.round.step == "bid")
    a, b, c = match.round.hands
    swapped = match.but(round=match.round.but(hands=[[c[0], *a[1:]], b, [a[0], *c[1:]]]))
    going_on = (*random_move(match, rng), ())
    wrong = [move for move in EVERY_MOVE if move["kind"] != "bid"]
    for seat, same in ((1, True), (None, True), (0, False)):
        frames = [await stage.sent_to(seat, world, *going_on, wrong) for world in (match, swapped)]
        assert (frames[0] == frames[1]) == same


@pytest.mark.parametrize("bidding", BIDDINGS)
@pytest.mark.parametrize("seats", SEATS)
def test_a_bots_choice_does_not_depend_on_what_it_cannot_see(seats, bidding):
    rng = Random(f"{seats}{bidding}")
    for match in random_positions(rng, seats, bidding=bidding, length="half"):
        seat = rng.choice(GAME.awaited(match))
        one = GAME.knowledge(match, seat)
        other = GAME.knowledge(reshuffled(match, seat, rng, remembers=True), seat)
        assert one == other
        for rank in ("apprentice", "journeyman"):
            assert GAME.decide(one, rank, Random(1)) == GAME.decide(other, rank, Random(1))


@pytest.mark.parametrize("bidding", BIDDINGS)
async def test_a_hints_bytes_do_not_depend_on_what_its_seat_cannot_see(bidding):
    async def hint(match, seat, chance):
        house = stage.serve(match, ())
        house.tables._world.rng.seed(chance)
        me = await house.connect(stage.tokens[seat])
        move, rank = await me.room.hint(me, me.state.turn)
        assert rank == "master"
        return msgpack.packb(Hint(id="id", turn=me.state.turn, move=move, rank=rank).model_dump())

    rng, stage = Random(bidding), await Stage().set_up(4, bidding)
    for match in rng.sample(list(moments(4, bidding, rng)), 15):
        seat = rng.choice(GAME.awaited(match))
        other = reshuffled(match, seat, rng, remembers=True)
        assert await hint(match, seat, 1) == await hint(other, seat, 2)


async def test_neither_a_failing_store_nor_a_damaged_table_logs_a_card(caplog):
    caplog.set_level("DEBUG")
    house = await House().create("stichle", clock=25)
    await (await house.join("Host")).do("start")
    house.store.broken = True
    await house.wait(30)
    row = house.store.rows[house.code]
    house.store.rows[house.code] = replace(row, document=row.document.replace(b'"bids"', b'"x"'))
    with pytest.raises(RefusedError):
        await house.another_server().connect()
    assert "A move at table" in caplog.text
    assert "damaged" in caplog.text
    assert not CARD.search(caplog.text)


def test_without_the_token_neither_socket_nor_rest_nor_log_shows_a_hand(server):
    code = server.create("stichle")
    with Client.join(server, code, "Host") as host:
        host.command("start")
        state = host.until(lambda state: state["turn"])
        assert state["match"]["hand"]
        public = [state["me"], "Host", code, state["turn"], state["table"]["match_id"], "0", ""]
        for token in (None, *public, server.join(code, "Host")):
            with Client(server, code, token) as other:
                assert (other.state["you"], other.state["turn"]) == (None, None)
                assert other.state["match"] == state["match"] | {"hand": [], "legal": []}
                move = {"turn": state["turn"], "move": state["match"]["legal"][0]}
                assert other.command("move", **move)["code"] == "forbidden"
                assert set(CARD.findall(str(other.received))) == {state["match"]["turned"]}
        for path in ("", "/links", "/qr.svg"):
            answer = server.http.get(f"/api/tables/{code}{path}")
            assert answer.status_code == 200
            assert not CARD.search(answer.text)
    assert not CARD.search(server.log)
    assert host.token not in server.log
