"""Playing today's game in the harness."""

from operator import attrgetter
from random import Random

from tischle.games.registry import GAMES
from tischle.table.model import codes
from tischle.table.rules import attempts, today

POINTS = attrgetter("points")


async def move(seat, rank="apprentice"):
    """`rank` may also be `max` or `min`: one throw, and the box that gives the most or least."""
    if callable(rank):
        if not (options := seat.state.match.options):
            return await seat.move(kind="throw")
        return await seat.move(kind="write", column=0, box=rank(options, key=POINTS).box)
    match = attempts.by_member(seat.room.table)[seat.state.me]
    seed = attempts.masters_seed(match.attempt.luck, 0, match.turns[0].moves)
    chosen = GAMES[match.game].bots.decide(
        match.rules.knowledge(match.state, 0), rank, Random(seed)
    )
    return await seat.move(**chosen.model_dump(exclude_none=True))


async def finish(house, token, rank="apprentice", rounds=None):
    """Plays the member's attempt to its end, or for so many rounds. Returns its connection."""
    seat = await house.attempt(token)
    if seat.table.phase == "lobby":
        await seat.do("start")
    while not (match := attempts.by_member(seat.room.table)[seat.state.me]).finished:
        if len(match.attempt.rounds) == rounds:
            break
        await (move(seat, rank) if seat.state.turn else house.wait(1))
    return seat


async def today_of(house, token):
    """As `GET …/today` gives it."""
    async with house.tables.open(house.code) as room:
        await room.attempts.await_par(codes.digest(token))
        member = room.table.member_with(codes.digest(token))
        return today.as_seen_by(room.table, member.id, house.clock.now())
