"""Nineteen of twenty matches end in time. `tests/benchmarks/meetings.py` plays many more."""

from statistics import median

import pytest

from tests.table.meetings import meeting

MATCHES = 20


@pytest.mark.parametrize("people", [4, 12, 30])
def test_wuerfle_together_ends_within_eleven_minutes_with_the_block_full(people):
    played = [meeting("wuerfle", people, seed) for seed in range(MATCHES)]

    def full(it):
        return all(len(block.columns[0].boxes) == 13 for block in it.view.blocks)

    assert sum(it.seconds <= 660 and full(it) for it in played) >= 0.95 * MATCHES


@pytest.mark.parametrize("people", [4, 12, 24])
def test_stichle_in_groups_ends_within_eleven_minutes_and_reaches_big_hands(people):
    played = [meeting("stichle", people, seed) for seed in range(MATCHES)]
    assert sum(it.seconds <= 660 for it in played) >= 0.95 * MATCHES
    assert median(max(it.view.schedule) for it in played) >= 6
