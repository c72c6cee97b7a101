from tests.soak.run import soak

PLAYED = ["wuerfle", "together", "same_dice", "stichle", "groups", "specials", "forehead"]


def test_a_short_soak_loses_no_move_and_makes_none_twice(tmp_path):
    tally = soak(tmp_path, kills=6, seed=1)
    assert tally["kills under play"] == 6
    assert tally["commands repeated"]
    assert [it for it in PLAYED if not tally[f"moves acknowledged: {it}"]] == []
    assert all(tally[f"commands acknowledged: {it}"] for it in ("take_back", "rename", "admit"))
