"""Stichle, for the contract suite."""

from itertools import count, islice

from tests.games.stichle.oracle import DECK, ELEMENTS, SPECIALS
from tests.games.stichle.positions import (
    BIDDINGS,
    GAME,
    RULES,
    SEATS,
    random_move,
    random_positions,
    start,
    view_of,
)
from tests.games.world import World
from tischle.games.stichle import cards, rules

__all__ = ["GAME", "SEATS"]

MODES = [
    {},
    *({"bidding": bidding, "length": "half"} for bidding in BIDDINGS[1:]),
    {"specials": SPECIALS, "forehead": True, "length": "half"},
]
EVERY_MOVE = [
    *({"kind": "play", "card": card} for card in [*DECK, *SPECIALS, "back", "no card"]),
    *({"kind": "play", "card": card, "as": "wizard"} for card in ["shapeshifter", "back"]),
    *({"kind": "bid", "tricks": tricks} for tricks in range(-1, 22)),
    *({"kind": "trump", "element": element} for element in ELEMENTS),
]


def shuffled_but(seen, rng, deck):
    """Where each card goes if all but those seen change places."""
    unseen = [card for card in deck if card not in seen]
    return {card: card for card in deck} | dict(
        zip(unseen, rng.sample(unseen, len(unseen)), strict=True)
    )


def in_sight(now, seat, forehead):
    """The held cards that a seat sees."""
    if seat is None:
        return []
    if forehead and now.size == 1:
        return [card for of, hand in enumerate(now.hands) if of != seat for card in hand]
    return now.hands[seat]


def reshuffled(match, seat, rng, also_seen=(), remembers=False, bids_too=True):
    """The match with other hands, undealt cards, face-down tricks and secret bids."""
    now = match.round
    open_tricks = now.tricks if remembers else now.tricks[-1:]
    seen = {
        now.turned,
        *(c.card for c in now.trick),
        *also_seen,
        *in_sight(now, seat, match.forehead),
    }
    seen |= {laid.card for trick in open_tricks for laid in trick.cards}
    new, bids = shuffled_but(seen, rng, [*DECK, *match.specials]), now.bids
    if bids_too and match.bidding == "secret" and None in bids:
        bids = [
            b if b is None or s == seat else rng.randint(0, now.size) for s, b in enumerate(bids)
        ]
    tricks = [t.but(cards=[c.but(card=new[c.card]) for c in t.cards]) for t in now.tricks]
    hands = [cards.in_order([new[card] for card in hand]) for hand in now.hands]
    return match.but(round=now.but(hands=hands, tricks=tricks, bids=bids))


def keeps_secrets(settings):
    return True


def twins(match, seat, rng):
    """Two worlds that look the same from this seat: a match, the next move and the next deck."""
    mover, move = random_move(match, rng)
    now, deck = match.round, rng.sample([*DECK, *match.specials], 60 + len(match.specials))
    played = [move.card] if move.kind == "play" else []
    played = now.hands[mover] if played == ["back"] else played
    last_bid = now.bids.count(None) == 1
    other = reshuffled(match, seat, rng, played, bids_too=not last_bid)
    while RULES.check(other, mover, move):
        other = reshuffled(match, seat, rng, [*played, *now.hands[mover]])
    other_move = move
    if move.kind == "bid" and match.bidding == "secret" and mover != seat and not last_bid:
        other_move = move.but(tricks=(move.tricks + 1) % (now.size + 1))
    size = match.schedule[min(now.number, len(match.schedule) - 1)]
    dealt = rules.deal(1, size, now.seats, deck)
    new = shuffled_but({dealt.turned, *in_sight(dealt, seat, match.forehead)}, rng, deck)
    other_deck = [new[card] for card in deck]
    return World(match, mover, move, deck), World(other, mover, other_move, other_deck)


def unknown_changed(match, seat, rng):
    return reshuffled(match, seat, rng, remembers=True)


def wrong_moves(match, seat, rng):
    legal = [move.model_dump() for move in view_of(match, seat).legal]
    return rng.sample([move for move in EVERY_MOVE if move not in legal], 6)


def choosing_blind(rng, seats, settings):
    """Forehead rounds in which the dealer is to choose trump."""
    matches = (start(rng, seats, **settings) for _ in count())
    return islice((match for match in matches if match.round.step == "trump"), 4)


def positions(rng, seats, settings):
    """From all over a match, with the rare kinds surely among them."""
    if settings.get("forehead"):
        yield from choosing_blind(rng, seats, settings)
    for match in random_positions(rng, seats, **settings | {"length": "half"}):
        rare = match.on_foreheads or match.round.step == "trump" or rules.needs_deck(match)
        if rare or rng.random() < (0.3 if match.round.step == "bid" else 0.04):
            yield match
