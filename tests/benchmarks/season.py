"""`python -m tests.benchmarks.season`: a move and the season after 1,000 matches."""

import asyncio
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

from tests.support.past import repeat_its_match
from tests.table.archive.test_season import season_of, strangers
from tests.table.stored import house_at, play
from tischle.table.archive import csv_files

PAST = 1000
# The two medians differ by a few per cent between equal tables.
TARGET_RATIO = 1.1
# Linear is 2, and quadratic 4.
TARGET_DOUBLED = 2.5


async def timed(work):
    began = time.perf_counter()
    await work
    return 1000 * (time.perf_counter() - began)


async def seated(house):
    await house.create()
    seats = [await house.join(name) for name in ("Ada", "Ben", "Cem", "Dora")]
    await seats[0].do("start")
    return seats


async def main(folder):
    async with house_at(folder / "new") as fresh, house_at(folder / "old") as house:
        new, old = await seated(fresh), await seated(house)
        await play(house, *old)
        # As the final screen does, which has the match's insights worked out.
        table = old[0].room.table
        await house.another_server().tables.archive.report(table, table.match_id)
        repeat_its_match(folder / "old", house.code, PAST)
        await old[0].do("rematch")
        moves = [
            (await timed(play(fresh, *new, moves=1)), await timed(play(house, *old, moves=1)))
            for _ in range(150)
        ]
        first, again = [
            await timed(house.tables.archive.season_json(old[0].room.table, None)) for _ in range(2)
        ]
    at_new, at_old = map(median, zip(*moves, strict=True))
    ratio = at_old / at_new
    print(f"A move: {at_new:.2f} ms at a new table, {at_old:.2f} ms after {PAST} matches")
    print(f"Ratio: {ratio:.2f} (target {TARGET_RATIO})")
    print(f"The season: {first:.0f} ms, and {again:.0f} ms when asked again")
    return ratio <= TARGET_RATIO


def crowded():
    def seconds(matches):
        began = time.process_time()
        season = season_of(*matches)
        season.model_dump_json()
        csv_files.standings(season, "en")
        return time.process_time() - began

    half, whole = (min(seconds(strangers(n)) for _ in range(3)) for n in (PAST // 2, PAST))
    print(f"A season of {2 * PAST} players, with its CSV: {1000 * whole:.0f} ms of CPU")
    print(f"Against half as many: {whole / half:.2f} (target {TARGET_DOUBLED})")
    return whole / half <= TARGET_DOUBLED


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary:
        sys.exit(not all([asyncio.run(main(Path(temporary))), crowded()]))
