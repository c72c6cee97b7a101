"""The rules once more, written plainly and sharing no code with the product."""

UPPER = ["ones", "twos", "threes", "fours", "fives", "sixes"]
LOWER_HIGHEST = {
    "three_of_a_kind": 30,
    "four_of_a_kind": 30,
    "full_house": 25,
    "small_straight": 30,
    "large_straight": 40,
    "wuerfle": 50,
    "chance": 30,
}
HIGHEST = dict(zip(UPPER, [5, 10, 15, 20, 25, 30], strict=True)) | LOWER_HIGHEST
BOXES = list(HIGHEST)


def points(box, dice):
    a, b, c, d, e = sorted(dice)
    faces = "".join(str(face) for face in sorted(set(dice)))
    match box:
        case "three_of_a_kind":
            return sum(dice) * (a == c or b == d or c == e)
        case "four_of_a_kind":
            return sum(dice) * (a == d or b == e)
        case "full_house":
            return 25 * (a == b and d == e and a != e and c in (a, e))
        case "small_straight":
            return 30 * any(run in faces for run in ("1234", "2345", "3456"))
        case "large_straight":
            return 40 * (faces in ("12345", "23456"))
        case "wuerfle":
            return 50 * (a == e)
        case "chance":
            return sum(dice)
    return sum(die for die in dice if die == UPPER.index(box) + 1)


def entry(variant, column, box, dice):
    """(points, extra) for one box of a column, or None where the column's rules forbid it."""
    if box in column:
        return None
    plain, held = points(box, dice), column.get("wuerfle")
    if len(set(dice)) > 1 or held is None or (held == 0 and variant != "joker"):
        return plain, 0
    if variant == "championship":
        return plain, 50 * (plain > 0)
    if variant == "basic":
        return HIGHEST[box], 50
    own, extra = UPPER[dice[0] - 1], 2 * held
    if own not in column:
        return (plain, extra) if box == own else None
    if box in ("full_house", "small_straight", "large_straight"):
        return HIGHEST[box], extra
    if box in LOWER_HIGHEST:
        return sum(dice), extra
    return (0, extra) if all(lower in column for lower in LOWER_HIGHEST) else None


def legal(variant, columns, dice):
    """{(column, box): (points, extra)}, given the columns in play as {number: written boxes}."""
    found = {
        (number, box): result
        for number, column in columns.items()
        for box in BOXES
        if (result := entry(variant, column, box, dice))
    }
    if variant == "basic" and any(given for given, _ in found.values()):
        return {place: result for place, result in found.items() if result[0]}
    return found


def bonus(column):
    return 35 * (sum(column.get(box, 0) for box in UPPER) > 62)
