"""The rules of Stichle once more, word for word, sharing no code with the product."""

ELEMENTS = ["fire", "water", "earth", "air"]
DECK = [f"{kind}-{n}" for kind in ELEMENTS for n in range(1, 14)]
DECK += [f"{kind}-{n}" for kind in ("wizard", "jester") for n in range(1, 5)]


SPECIALS = ["dragon", "fairy", "thief", "shapeshifter"]
SUBSETS = [[card for n, card in enumerate(SPECIALS) if bits >> n & 1] for bits in range(16)]
ALLOWED_SUBSETS = [some for some in SUBSETS if "dragon" in some or "fairy" not in some]


def kind(card):
    """What it counts as. A Shapeshifter on the table is written `shapeshifter:jester`."""
    as_what = {"dragon": "wizard", "fairy": "jester", "thief": "jester", "shapeshifter": "wizard"}
    return as_what.get(card) or card.split(":")[-1].split("-")[0]


def to_follow(trick):
    for card in trick:
        if kind(card) == "wizard":
            return None
        if kind(card) != "jester":
            return kind(card)
    return None


def playable(hand, trick):
    element = to_follow(trick)
    if element in map(kind, hand):
        return {card for card in hand if kind(card) in (element, "wizard", "jester")}
    return set(hand)


def taker(trick, trump):
    """The card whose player leads next. With the Thief they get no trick."""
    if "dragon" in trick:
        return "fairy" if "fairy" in trick else "dragon"
    for card in trick:
        if kind(card) == "wizard":
            return card
    for element in (trump, to_follow(trick)):
        for number in range(13, 0, -1):
            if f"{element}-{number}" in trick:
                return f"{element}-{number}"
    return trick[0]


def hand_sizes(length, seats, cards=60):
    most = max(size for size in range(cards) if size * seats <= cards)
    if length == "short":
        most -= most // 2
    return [size for size in range(1, most + 1) if length != "half" or size % 2]


def points(bid, tricks):
    if bid == tricks:
        return 20 + 10 * tricks
    return -10 * (max(bid, tricks) - min(bid, tricks))
