"""The short texts in which a match played together is stored."""

import json
from pathlib import Path
from random import Random

import pytest
from pydantic import ValidationError

from tests.games.modes import Mode
from tests.games.world import seen
from tests.games.wuerfle import contract
from tests.games.wuerfle.contract import GAME, RULES, SAME_DICE
from tischle.games.stored import upgraded

# A state as version 0.2 stored it, and what it showed to a watcher and to each seat.
FROZEN = json.loads((Path(__file__).parents[2] / "fixtures/together-0.2.json").read_bytes())


def test_a_match_from_before_the_packing_shows_everyone_what_it_showed():
    state = RULES.state_type.model_validate(upgraded(GAME, "state", FROZEN["state"], 1))
    assert [seen(RULES, state, seat).model_dump() for seat in (None, 0, 1)] == FROZEN["views"]


@pytest.mark.parametrize("damage", [{"blocks": [["z9"]]}, {"turns": ["1 2"]}, {"closed": [""]}])
def test_a_damaged_text_is_refused_when_it_is_read(damage):
    with pytest.raises(ValidationError):
        RULES.state_type.model_validate(upgraded(GAME, "state", FROZEN["state"], 1) | damage)


def test_a_match_of_thirty_never_takes_more_than_3_kb():
    worlds = Mode(contract, SAME_DICE).play(Random(0), 30)
    assert max(len(world.state.model_dump_json()) for world in worlds) < 3000
