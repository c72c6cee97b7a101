"""The special cards and the forehead round: the wire, the refusals, and how the bots take them."""

from random import Random

import pytest
from pydantic import ValidationError

from tests.games.stage import Stage
from tests.games.stichle import contract, oracle
from tests.games.stichle.positions import (
    GAME,
    RULES,
    lay,
    make,
    position,
    review_of,
    said,
    start,
    view_of,
)
from tischle.games.stichle import master, rules
from tischle.games.stichle.wire import Bid, StichleSettings

RANKS = ["apprentice", "journeyman", "master"]


def refused(match, **move):
    return RULES.check(match, 0, GAME.moves.validate_python({"kind": "play"} | move)).reason


def choice(match, rank):
    return said(GAME.bots.decide(RULES.knowledge(match, RULES.awaited(match)[0]), rank, Random(1)))


@pytest.mark.parametrize("specials", [["fairy"], ["thief", "thief"], ["unicorn"], "dragon"])
def test_specials_that_make_no_deck_are_refused(specials):
    with pytest.raises(ValidationError):
        StichleSettings(specials=specials)


def test_the_shapeshifter_is_declared_and_no_other_card_is():
    match = position("shapeshifter air-2", "air-3 air-4", "air-5 air-6", bids=[0, 0, 0])
    assert view_of(match, 0).model_dump()["legal"] == [
        {"kind": "play", "card": "air-2"},
        {"kind": "play", "card": "shapeshifter", "as": "wizard"},
        {"kind": "play", "card": "shapeshifter", "as": "jester"},
    ]
    assert refused(match, card="shapeshifter") == "must_declare"
    assert refused(match, card="air-2", **{"as": "wizard"}) == "nothing_to_declare"
    assert refused(match, card="back") == "not_in_hand"
    match = lay(match, "shapeshifter:jester")
    stored = RULES.state_type.model_validate(match.model_dump(mode="json"))
    assert stored == match
    assert view_of(stored, None).model_dump()["trick"] == [
        {"seat": 0, "card": "shapeshifter", "as": "jester"}
    ]


def test_a_stolen_trick_counts_for_nobody_and_earns_nothing():
    match = position("air-13", "thief", "air-5", turned="air-2", bids=[1, 0, 0])
    match = lay(match, "air-13 thief air-5")
    assert (match.pad[0].taken, match.pad[0].points) == ([0, 0, 0], [-10, 20, 20])
    assert "trump_13" not in view_of(match, 0).feats.earned


def test_a_full_game_with_more_cards_still_earns_as_one():
    rng = Random(1)
    match = start(rng, 4, specials=oracle.SPECIALS)
    while RULES.awaited(match):
        known = RULES.knowledge(match, RULES.awaited(match)[0])
        match = make(match, GAME.bots.decide(known, "journeyman", rng), rng)
    last = match.pad[-1]
    met = [bid == taken for bid, taken in zip(last.bids, last.taken, strict=True)]
    assert (last.cards, any(met)) == (16, True)
    assert ["last_bid" in view_of(match, seat).feats.earned for seat in range(4)] == met


def test_on_foreheads_a_seat_sees_every_card_but_its_own_until_it_is_played():
    match = position("shapeshifter", "air-3", "wizard-1", bids=[1, 0, 0], forehead=True)
    own, watched = view_of(match, 0), view_of(match, None)
    assert (own.hand, own.foreheads) == (["back"], [None, "air-3", "wizard-1"])
    assert own.model_dump()["legal"] == [{"kind": "play", "card": "back"}]
    assert (watched.hand, watched.foreheads) == ([], [None] * 3)
    assert refused(match, card="shapeshifter") == refused(match, card="air-9") == "play_it_unseen"
    match = lay(match, "back")
    assert (view_of(match, 1).foreheads, view_of(match, 0).hand) == (
        [None, None, "wizard-1"],
        [],
    )
    assert lay(match, "back back").pad[0].taken == [1, 0, 0]


@pytest.mark.anyio
@pytest.mark.parametrize("step", ["trump", "bid"])
async def test_a_hint_does_not_tell_a_seat_its_own_forehead(step):
    rng, stage = Random(1), await Stage().set_up("stichle", 3, forehead=True)
    turned = "wizard-1" if step == "trump" else "fire-2"
    match = position("fire-9", "air-3", "water-12", turned=turned, forehead=True)
    seat, hints = RULES.awaited(match)[0], set()
    for seed in range(8):
        me = await stage.serve(contract.unknown_changed(match, seat, rng), seed).connect(
            stage.tokens[seat]
        )
        hints.add(said((await me.room.hint(me, me.state.turn))[0]))
    assert len(hints) == 1


@pytest.mark.parametrize("rank", RANKS)
def test_every_rank_reads_the_foreheads(rank):
    assert choice(position("air-2", "jester-1", "jester-2", forehead=True), rank) == 1
    assert choice(position("wizard-2", "wizard-1", "air-3", forehead=True), rank) == 0


@pytest.mark.skipif(not master.AVAILABLE, reason="needs numba")
def test_the_master_also_reads_the_earlier_bids():
    def last_bid(first, rank):
        match = position("air-12", "jester-1", "air-4", turned="fire-2", forehead=True)
        return choice(make(make(match, Bid(tricks=first)), Bid(tricks=0)), rank)

    # The leader sees only a Jester and this seat's card. If they dare not bid, it is a good one.
    assert (last_bid(0, "master"), last_bid(1, "master")) == (1, 0)
    assert last_bid(0, "journeyman") == last_bid(1, "journeyman")


@pytest.mark.parametrize("rank", RANKS)
@pytest.mark.parametrize(
    ("own", "bid", "before", "wanted"),
    [
        ("fairy air-2", 2, "dragon air-5", "fairy"),
        ("fairy air-2", 0, "dragon air-5", "air-2"),
        ("dragon air-2", 2, "wizard-1 air-5", "dragon"),
        ("thief air-13", 0, "air-4 air-5", "thief"),
        ("shapeshifter air-2", 2, "air-4 air-5", "shapeshifter:wizard"),
        ("shapeshifter air-13", 0, "air-4 air-5", "shapeshifter:jester"),
    ],
)
def test_every_rank_knows_what_the_special_cards_do(rank, own, bid, before, wanted):
    first, second = before.split()
    match = position(f"{first} water-3", f"{second} water-4", own, bids=[0, 0, bid])
    assert choice(lay(match, before), rank) == wanted


def test_a_review_of_the_forehead_round_asks_the_master_without_the_own_card():
    def masters_bid(own):
        match = position(own, "air-3", "water-4", bids=[0, 0, 0], forehead=True)
        return review_of(rules.stop(match), []).rounds[0].master_bids[0]

    assert masters_bid("wizard-1") == masters_bid("jester-1")
