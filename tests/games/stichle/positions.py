"""Stichle matches to test with: laid out by hand, or reached by random play."""

from tests.games.world import seen
from tischle.games.stichle import cards, rules
from tischle.games.stichle.game import STICHLE as GAME
from tischle.games.stichle.wire import Bid, StichleSettings

RULES = GAME.modes["one_table"]
SEATS = [3, 4, 5, 6]
BIDDINGS = ["open", "uneven", "secret"]
LENGTHS = ["full", "half", "short"]


def start(rng, seats=3, **settings):
    chosen = StichleSettings(**settings)
    mode = GAME.rules_for(chosen)
    return mode.start(chosen, seats, mode.draw_start(chosen, seats, rng)).state


def view_of(match, seat):
    return seen(RULES, match, seat)


def review_of(match, notes):
    return GAME.reviews.review(RULES, match, notes)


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
    seat = RULES.awaited(match)[0] if seat is None else seat
    assert RULES.check(match, seat, move) is None
    return RULES.apply(match, seat, move, RULES.draw(match, seat, move, rng)).state


def lay(match, played):
    for card in played.split():
        match = make(match, rules.PLAYS[card])
    return match


def legal(match):
    """What the first awaited seat may do: elements, numbers of tricks or cards."""
    moves = view_of(match, RULES.awaited(match)[0]).legal
    return [said(move) for move in moves]


def said(move):
    return getattr(move, {"trump": "element", "bid": "tricks", "play": "face"}[move.kind])


def random_move(match, rng):
    seat = rng.choice(RULES.awaited(match))
    return seat, rng.choice(rules.legal(match, seat))


def random_positions(rng, seats, **settings):
    """Every position of a match of random moves in which somebody is to move."""
    match = start(rng, seats, **settings)
    while RULES.awaited(match):
        yield match
        seat, move = random_move(match, rng)
        match = make(match, move, rng, seat)
