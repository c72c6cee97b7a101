from tests.soak.run import soak


def test_a_short_soak_loses_no_move_and_makes_none_twice(tmp_path):
    tally = soak(tmp_path, kills=6, seed=1)
    assert tally["kills under play"] == 6
    assert tally["commands repeated"]
    assert tally["wuerfle moves acknowledged"]
    assert tally["stichle moves acknowledged"]
    assert tally["wuerfle moves acknowledged at once"]
    assert tally["stichle moves acknowledged at once"]
