"""The master as a whole. test_bots.py holds the positions that every rank must get right."""

import os
import pickle
import subprocess
import sys
from itertools import islice
from random import Random

import pytest

from tests.games.stichle.positions import BIDDINGS, GAME, RULES, lay, position, random_positions
from tischle.games.stichle import cards, master
from tischle.games.stichle.wire import PadRow
from tischle.ladder.stichle import StichleTrial

pytest.importorskip("numba")
from tischle.games.stichle.master.opponents import carelessness


def python(code, **environment):
    command = [sys.executable, "-c", code]
    return subprocess.check_output(command, text=True, env=os.environ | environment).strip()


def redealt(match, seat, rng):
    """The same match with other cards in the other hands."""
    now = match.round
    hidden = [card for other, hand in enumerate(now.hands) if other != seat for card in hand]
    rng.shuffle(hidden)
    hands = [
        hand if other == seat else cards.in_order([hidden.pop() for _ in hand])
        for other, hand in enumerate(now.hands)
    ]
    return match.but(round=now.but(hands=hands))


@pytest.mark.parametrize("bidding", BIDDINGS)
def test_a_move_depends_on_the_pickled_knowledge_and_the_rng_alone(bidding):
    rng = Random(1)
    for match in islice(random_positions(rng, 5, bidding=bidding, length="short"), 0, None, 4):
        seat = RULES.awaited(match)[-1]
        move = GAME.bots.decide(RULES.knowledge(match, seat), "master", Random(2))
        sent = pickle.dumps(RULES.knowledge(redealt(match, seat, rng), seat))
        assert GAME.bots.decide(pickle.loads(sent), "master", Random(2)) == move
        assert RULES.check(match, seat, move) is None


def test_it_sheds_the_card_that_would_take_a_trick_too_many():
    hands = ("wizard-1 air-1 air-2", "water-1 water-2 water-3", "fire-13 jester-1 earth-1")
    match = lay(position(*hands, turned="fire-3", bids=[1, 0, 0]), "wizard-1 water-1")
    assert GAME.bots.decide(RULES.knowledge(match, 2), "master", Random(1)).card == "fire-13"


def test_it_learns_from_the_pad_who_plays_with_care():
    def row(size, taken):
        return PadRow(cards=size, bids=[2, 2, 2], taken=taken, points=[0] * 3, totals=[0] * 3)

    pad = [row(6, [2, 4, 0]), row(7, [2, 0, 5]), row(8, [3, 4, 1]), row(9, [2, 5, 2])] * 2
    assert carelessness(pad, 0) < 0.2 < carelessness([], 0) < 0.8 < carelessness(pad, 1)


def test_it_outscores_the_journeyman_on_the_same_deals():
    def points(rank):
        return sum(StichleTrial(rank, 7, 5, "naive").play(game).points for game in range(12))

    assert points("master") > points("journeyman")


def test_the_server_does_not_import_numba():
    code = "import sys, tischle.cli, tischle.games.stichle.game; print('numba' in sys.modules)"
    assert python(code) == "False"


def test_a_second_process_loads_the_kernel_from_the_cache():
    master.warm()
    code = (
        "from tischle.games.stichle import master; master.warm();"
        "from tischle.games.stichle.master.playout import play_out;"
        "print(len(play_out.stats.cache_hits), len(play_out.stats.cache_misses))"
    )
    assert python(code) == "1 0"


def test_with_nowhere_to_keep_a_cache_it_compiles_all_the_same():
    code = (
        "from tischle.games.stichle.master import compiler, masks;"
        "score = compiler.cached(masks.score.py_func); print(score(2, 0), score.stats.cache_path)"
    )
    # This locator accepts only source in a zip file, so numba finds no folder to write to.
    assert python(code, NUMBA_CACHE_LOCATOR_CLASSES="ZipCacheLocator") == "40 None"


def test_without_numba_the_journeyman_answers(monkeypatch):
    monkeypatch.setattr(master, "AVAILABLE", False)
    monkeypatch.delattr(master, "decide")
    master.warm()
    known = RULES.knowledge(position("air-13", "air-1", "air-2"), 0)
    assert GAME.bots.decide(known, "master", Random(1)) == GAME.bots.decide(
        known, "journeyman", Random(1)
    )
