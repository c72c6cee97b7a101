import pytest

from tests.games.wuerfle import brute_force
from tests.games.wuerfle.positions import VARIANTS, only_open

GOOD = {"variant": "championship", "column": {}, "dice": [2, 3, 4, 4, 6], "throws_left": 2}
NEAR_BONUS = {"ones": 3, "twos": 6, "threes": 9, "fives": 15, "sixes": 18}
LATE = [
    (only_open("fours", "large_straight") | NEAR_BONUS, [2, 3, 4, 4, 5], 2),
    (only_open("fours", "full_house") | NEAR_BONUS | {"wuerfle": 50}, [6] * 5, 1),
    (only_open("wuerfle", "chance", "small_straight"), [1, 1, 6, 1, 1], 1),
    (only_open("ones", "four_of_a_kind") | {"fours": 20, "fives": 25, "sixes": 18}, [1] * 5, 0),
    (only_open("wuerfle"), [6, 1, 3, 1, 4], 2),
]


def ask(server, **changes):
    return server.http.post("/api/wuerfle/advice", json=GOOD | changes)


@pytest.mark.parametrize("variant", VARIANTS)
def test_advice_lists_every_move_with_its_exact_worth_best_first(server, variant):
    for column, dice, left in LATE:
        exact = brute_force.writes(variant, column, dice, brute_force.value)
        if left:
            keep = brute_force.turn_in(variant, column, brute_force.value)
            exact |= {kept: keep(kept, left) for kept in brute_force.keeps(tuple(dice))}

        answer = ask(server, variant=variant, column=column, dice=dice, throws_left=left)
        options = answer.json()["options"]
        moves = [
            tuple(o["faces"]) if o["kind"] == "keep" else (o["box"], o["points"], o["extra"])
            for o in options
        ]
        expected = [option["expected"] for option in options]
        assert len(moves) == len(exact)
        assert dict(zip(moves, expected, strict=True)) == pytest.approx(exact, abs=1 / 64 + 1e-9)
        assert expected == sorted(expected, reverse=True)


def test_the_documented_example_is_answered_in_the_documented_shape(server):
    openapi = server.http.get("/api/openapi.json").json()
    assert "post" in openapi["paths"]["/api/wuerfle/advice"]
    (example,) = openapi["components"]["schemas"]["Position"]["examples"]
    assert {tuple(option) for option in ask(server, **example).json()["options"]} == {
        ("kind", "box", "points", "extra", "expected"),
        ("kind", "faces", "expected"),
    }


IMPOSSIBLE = {
    "variant": ["free", None, 1],
    "column": [
        *({"twos": points} for points in (3, 12, -2, 2.5, "2", True, None, 10**30)),
        {"full_house": 24},
        {"chance": 4},
        {"three_of_a_kind": 31},
        {"wuerfle": 100},
        {"sevens": 7},
        only_open(),
        [],
        None,
    ],
    "dice": [[], [1] * 4, [1] * 6, *([1, 2, 3, 4, die] for die in (0, 7, 1.5, "5", True)), "12345"],
    "throws_left": [-1, 3, 1.5, "1", True, None],
}


@pytest.mark.parametrize("field", IMPOSSIBLE)
def test_impossible_input_is_refused_by_the_name_of_its_field(server, field):
    missing = {name: given for name, given in GOOD.items() if name != field}
    for body in [missing, *(GOOD | {field: wrong} for wrong in IMPOSSIBLE[field])]:
        answer = server.http.post("/api/wuerfle/advice", json=body)
        assert (answer.status_code, answer.json()["code"]) == (422, "malformed"), body
        assert answer.json()["message"].startswith(field), body


def test_a_box_with_impossible_points_is_named(server):
    message = ask(server, column={"ones": 3, "fives": 12}).json()["message"]
    assert message == "column: fives cannot hold these points"
