"""An award's figure is the review's. The page's tests read the same matches."""

import json

import pytest

from tests.programs import ROOT
from tischle.games.wuerfle import insights, rules
from tischle.games.wuerfle.wire import WuerfleReview

MATCHES = json.loads((ROOT / "tests/fixtures/reviewed.json").read_text())


@pytest.mark.parametrize("played", MATCHES)
def test_luck_and_mistakes_are_the_reviews_with_stand_ins_and_play_for_the_win(played):
    settings = played["settings"]
    start = rules.start(
        settings["variant"], settings["games"], settings["any_column"], played["seats"]
    )
    review = WuerfleReview.model_validate_json(json.dumps({"log": played["log"], "takeovers": []}))
    found = insights.insights(start, review, settings["same_dice"])
    assert [[round(it.match_luck, 3), round(it.mistakes, 3)] for it in found] == played["figures"]
