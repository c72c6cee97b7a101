"""Stichle matches to test with: laid out by hand, or reached by random play."""

from tischle.games.stichle import cards, rules
from tischle.games.stichle.game import Stichle
from tischle.games.stichle.wire import Bid, StichleSettings

GAME = Stichle()
SEATS = [3, 4, 5, 6]
BIDDINGS = ["open", "uneven", "secret"]
LENGTHS = ["full", "half", "short"]


def start(rng, seats=3, **settings):
    chosen = StichleSettings(**settings)
    return GAME.start(chosen, seats, GAME.draw_start_for(chosen, seats, rng)).state


def position(*hands, turned="jester-4", bidding="open", bids=(), forehead=False):
    """A last round in which seat 0 opens. Hands are card names with spaces between."""
    held = [hand.split() for hand in hands]
    deck = [card for hand in held for card in hand] + ([turned] if turned else [])
    assert len(set(deck)) == len(deck)
    assert set(deck) <= set(cards.PLACE)
    size = len(held[0])
    now = rules.deal(1, size, len(hands), deck)
    match = rules.StichleState(bidding=bidding, schedule=[size], round=now, last_trick=None, pad=[])
    match = match.but(specials=[it for it in cards.SPECIALS if it in deck], forehead=forehead)
    for tricks in bids:
        match = make(match, Bid(tricks=tricks))
    return match


def make(match, move, rng=None, seat=None):
    seat = GAME.awaited(match)[0] if seat is None else seat
    assert GAME.check(match, seat, move) is None
    return GAME.apply(match, seat, move, GAME.draw(match, move, rng)).state


def lay(match, played):
    for card in played.split():
        match = make(match, rules.PLAYS[card])
    return match


def legal(match):
    """What the first awaited seat may do: elements, numbers of tricks or cards."""
    moves = GAME.view(match, GAME.awaited(match)[0]).legal
    return [said(move) for move in moves]


def said(move):
    return getattr(move, {"trump": "element", "bid": "tricks", "play": "face"}[move.kind])


def random_move(match, rng):
    seat = rng.choice(GAME.awaited(match))
    return seat, rng.choice(rules.legal(match, seat))


def random_positions(rng, seats, **settings):
    """Every position of a match of random moves in which somebody is to move."""
    match = start(rng, seats, **settings)
    while GAME.awaited(match):
        yield match
        seat, move = random_move(match, rng)
        match = make(match, move, rng, seat)
