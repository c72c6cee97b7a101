"""The game in the docs, run as it is printed there."""

import re
import runpy
from pathlib import Path
from unittest.mock import patch

import pytest

from tests.table.harness import House
from tischle.games.registry import GAMES

pytestmark = pytest.mark.anyio
PAGE = Path(__file__).parents[2] / "docs/api/python.md"


@pytest.fixture(autouse=True)
def lowest(tmp_path):
    [source] = re.findall(r"```python\n(.*?)```", PAGE.read_text("utf-8"), re.DOTALL)
    (file := tmp_path / "lowest.py").write_text(source, "utf-8")
    with patch.dict(GAMES):
        runpy.run_path(str(file))
        yield


async def test_it_keeps_a_pick_secret_and_is_played_to_its_end():
    house = await House().create("lowest", clock=25)
    seats = host, guest, third = [await house.join(name) for name in "ABC"]
    screen = await house.connect()
    await host.do("start")
    refusal = await host.ask("move", turn=host.state.turn, move={"number": 6})
    assert refusal.reason == "not_allowed"
    await host.move(number=2)
    assert [it.state.match.own_pick for it in (host, guest, screen)] == [2, None, None]
    assert [it.events("picked")[0].number for it in (host, guest, screen)] == [2, None, None]
    for seat in (guest, third):
        await seat.move(number=1)
    assert all(seat.state.match.totals == [1, 0, 0] for seat in seats)
    await house.wait(600)
    assert not host.table.result.cut_short
