"""Change all that a seat cannot see, and nothing that it is sent or decides may change."""

from random import Random

import pytest

from tests.games.modes import MODES, each
from tests.games.stage import Stage, first_leak
from tests.support.marks import case
from tischle.api.wire import Hint
from tischle.games.base import seen_by
from tischle.packing import packed

pytestmark = pytest.mark.anyio


def some_seats(mode):
    fewest, most = mode.limits
    return getattr(mode.contract, "SEATS", None) or sorted({max(fewest, 2), min(most, 7)})


SECRET = [mode for mode in MODES if mode.contract.keeps_secrets(mode.settings)]


def sizes():
    """Each mode has one telling size, and they take the sizes in turn."""
    for number, mode in enumerate(SECRET):
        for place, seats in enumerate(choices := some_seats(mode)):
            yield case(mode, seats, telling=place == number % len(choices))


SIZES = pytest.mark.parametrize(("mode", "seats"), list(sizes()), ids=str)


@each([mode for mode in MODES if mode not in SECRET])
def test_a_mode_without_secrets_shows_everyone_the_same(mode):
    """A seat's own view may only repeat what is public, which its game's tests show."""
    rules, seats = mode.rules, range(some_seats(mode)[0])
    for world in mode.play(Random(1), len(seats)):
        toss, events = rules.toss(*world), rules.apply(*world).events
        assert not (toss and toss.private)
        assert all(seen_by(seat, events) == seen_by(None, events) for seat in seats)


@SIZES
async def test_the_bytes_sent_do_not_depend_on_what_a_seat_or_watcher_cannot_see(mode, seats):
    assert await first_leak(mode, seats) is None


@SIZES
def test_a_bots_choice_does_not_depend_on_what_it_cannot_see(mode, seats):
    rules, bots, rng = mode.rules, mode.game.bots, Random(f"{seats}{mode}")
    for state, *_ in mode.play(rng, seats):
        seat = rng.choice(rules.awaited(state))
        one = rules.knowledge(state, seat)
        other = rules.knowledge(mode.contract.unknown_changed(state, seat, rng), seat)
        assert one == other
        for rank in ("apprentice", "journeyman"):
            assert bots.decide(one, rank, Random(1)) == bots.decide(other, rank, Random(1))


@each(SECRET)
async def test_a_hints_bytes_do_not_depend_on_what_its_seat_cannot_see(mode):
    async def hint(state, seat, seed):
        me = await stage.serve(state, seed).connect(stage.tokens[seat])
        move, rank = await me.room.hint(me, me.state.turn)
        assert rank == "master"
        return packed(Hint(id="id", turn=me.state.turn, move=move, rank=rank))

    rng, seats = Random(str(mode)), max(4, mode.limits[0])
    stage = await Stage().set_up(mode.game.name, seats, **mode.fields)
    for state in rng.sample(mode.positions(rng, seats), 15):
        seat = rng.choice(mode.rules.awaited(state))
        other = mode.contract.unknown_changed(state, seat, rng)
        assert await hint(state, seat, 1) == await hint(other, seat, 2)
