"""Puts a table in any position, and records each byte that one seat is then sent."""

from random import Random
from unittest.mock import patch

from tests.table.harness import House, LeanSeat, Seat
from tischle.api.wire import ErrorMessage
from tischle.packing import packed
from tischle.table.model.match import Turn
from tischle.table.storage import repository


class TellingDice:
    """Recordings that show in their bytes, and in their length, what was thrown."""

    def __init__(self, still):
        self._still = still

    async def throw(self, dice, faces, flick):
        recording = await self._still.throw(dice, faces, flick)
        return recording.but(poses=bytes(faces), frames=recording.frames + sum(faces))


class Stage:
    """One table of people, which a new server finds in whatever position a test wants."""

    async def set_up(self, game, seats, **settings):
        self.house = await House().create(game, **settings, clock=25, hints=True)
        self.tokens = [await self.house.token_for(f"P{seat}") for seat in range(seats)]
        host = await self.house.connect(self.tokens[0])
        await host.do("start")
        self.table = host.room.table
        await host.drop()
        return self

    def serve(self, state, seed=0):
        house = self.house.another_server(seed, TellingDice)
        awaited, now = self.table.rules.awaited(state), house.clock.now()
        turns = [Turn(since=now if s in awaited else None) for s in range(len(self.tokens))]
        table = self.table.with_match(self.table.match.but(state=state, turns=turns))
        house.store.rows[house.code] = repository.to_row(None, table, now)
        return house

    async def sent_to(self, seat, state, mover, move, chance, wrong_moves=()):
        """The frames for joining, for each wrong move and for the next move; and the REST view."""
        house = self.serve(state)
        token = None if seat is None else self.tokens[seat]
        me, lean = await house.connect(token, Seat), await house.connect(token, LeanSeat)
        lean.stream.watching = range(len(self.tokens))
        errors = []
        for wrong in wrong_moves:
            refusal = await me.ask("move", turn=me.state.turn, move=wrong)
            errors.append(ErrorMessage.of(refusal, id="id"))
        with patch.object(self.table.rules, "draw", lambda *_: chance):
            await (await house.connect(self.tokens[mover])).move(**move.model_dump())
        return [*me.frames, *lean.frames, *map(packed, [*errors, me.room.live.view()])]


async def first_leak(mode, seats):
    """A seat or a watcher, and two worlds that it could tell apart. None if there are none."""
    rng, contract = Random(f"{seats}{mode}"), mode.contract
    stage = await Stage().set_up(mode.game.name, seats, **mode.fields)
    differing = 0
    for state in mode.positions(rng, seats):
        for seat in (None, mode.rules.awaited(state)[0], rng.randrange(seats)):
            one, other = contract.twins(state, seat, rng)
            differing += one != other
            wrong = contract.wrong_moves(state, seat, rng)
            if await stage.sent_to(seat, *one, wrong) != await stage.sent_to(seat, *other, wrong):
                return seat, one, other
    assert differing > 20
    return None
