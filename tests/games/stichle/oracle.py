"""The rules of Stichle once more, word for word, sharing no code with the product."""

ELEMENTS = ["fire", "water", "earth", "air"]
DECK = [f"{kind}-{n}" for kind in ELEMENTS for n in range(1, 14)]
DECK += [f"{kind}-{n}" for kind in ("wizard", "jester") for n in range(1, 5)]


def kind(card):
    return card.split("-")[0]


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
    for card in trick:
        if kind(card) == "wizard":
            return card
    for element in (trump, to_follow(trick)):
        for number in range(13, 0, -1):
            if f"{element}-{number}" in trick:
                return f"{element}-{number}"
    return trick[0]


def hand_sizes(length, seats):
    most = {3: 20, 4: 15, 5: 12, 6: 10}[seats]
    if length == "short":
        most = {3: 10, 4: 8, 5: 6, 6: 5}[seats]
    return [size for size in range(1, most + 1) if length != "half" or size % 2]


def points(bid, tricks):
    if bid == tricks:
        return 20 + 10 * tricks
    return -10 * (max(bid, tricks) - min(bid, tricks))
