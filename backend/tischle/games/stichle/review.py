"""A match looked at again: each bid beside the master's, and the hands open."""

from collections.abc import Sequence
from random import Random

from tischle.games.base import Insight, MoveCount
from tischle.games.stichle import bots, cards, rules
from tischle.games.stichle.rules import Ledger, Round, StichleState
from tischle.games.stichle.view import Knowledge, knowledge
from tischle.games.stichle.wire import Bid, BidSummary, ReviewedRound, RoundNote, StichleReview


def review(match: StichleState, notes: Sequence[RoundNote]) -> StichleReview:
    noted = {note.number: _with_bots_bids(match, note) for note in notes}
    # A round in which the match was stopped has left no note.
    if any(bid is not None for bid in match.round.bids):
        noted.setdefault(match.round.number, rules.note(match))
    rounds = [_reviewed(match, note) for note in noted.values()]
    seats = range(match.round.seats)
    return StichleReview(
        rounds=rounds,
        summaries=[_summary(rounds, seat) for seat in seats],
        bot_rounds=[match.ledgers.get(seat, Ledger()).bot_rounds for seat in seats],
    )


def insights(match: StichleState) -> list[Insight]:
    def of(seat: int) -> Insight:
        ledger = match.ledgers.get(seat, Ledger())
        met = [
            row.bids[seat] == row.taken[seat]
            for number, row in enumerate(match.pad, 1)
            if number > ledger.bot_rounds and number not in ledger.stood_in
        ]
        course = [row.totals[seat] for row in match.pad]
        return Insight(course=course, bids=len(met), bids_met=sum(met))

    return [of(seat) for seat in range(match.round.seats)]


def count_moves(
    match: StichleState, notes: Sequence[RoundNote], seat: int, stand_in_moves: int
) -> MoveCount | None:
    """The notes don't say who played a card, but the rules say how many moves a seat had."""
    rounds = {note.number: note for note in notes}.values()
    if len(rounds) < len(match.pad) or match.ledgers.get(seat, Ledger()).bot_rounds:
        return None
    bids_and_cards = sum(1 + len(note.hands[seat]) for note in rounds)
    trumps = sum(note.dealer == seat and note.turned in cards.AS_WIZARD for note in rounds)
    return MoveCount(max(0, bids_and_cards + trumps - stand_in_moves), stand_in_moves)


def _with_bots_bids(match: StichleState, note: RoundNote) -> RoundNote:
    """To a latecomer's review, the bot before them was a stand-in."""
    seats = {seat for seat, ledger in match.ledgers.items() if note.number <= ledger.bot_rounds}
    return note.but(stand_in_bids=sorted({*note.stand_in_bids, *seats})) if seats else note


def known_at_bid(match: StichleState, note: RoundNote, seat: int) -> Knowledge:
    """What this seat knew when it bid. It passes the filter that the seat's view passed."""
    seats = len(note.hands)
    order = [(note.dealer + 1 + n) % seats for n in range(seats)]
    heard = [] if note.bidding == "secret" else order[: order.index(seat)]
    then = Round(
        number=note.number,
        size=len(note.hands[seat]),
        dealer=note.dealer,
        step="bid",
        turned=note.turned,
        trump=note.trump,
        hands=note.hands,
        bids=[bid if bidder in heard else None for bidder, bid in enumerate(note.bids)],
        tricks=[],
        trick=[],
    )
    pad = match.pad[: note.number - 1]
    return knowledge(match.but(round=then, pad=pad, last_trick=None, ledgers={}), seat)


def _master_bid(match: StichleState, note: RoundNote, seat: int) -> int:
    # Seeded, so that everyone gets the same review every time.
    rng = Random(f"{note.number}/{seat}")
    move = bots.decide(known_at_bid(match, note, seat), "master", rng)
    assert isinstance(move, Bid)
    return move.tricks


def _reviewed(match: StichleState, note: RoundNote) -> ReviewedRound:
    master_bids = [
        None if bid is None else _master_bid(match, note, seat)
        for seat, bid in enumerate(note.bids)
    ]
    score = match.pad[note.number - 1] if note.number <= len(match.pad) else None
    helped = (seat for seat, ledger in match.ledgers.items() if note.number in ledger.stood_in)
    stood_in = sorted({*note.stand_in_bids, *helped})
    return ReviewedRound(**dict(note), master_bids=master_bids, score=score, stood_in=stood_in)


def _summary(rounds: Sequence[ReviewedRound], seat: int) -> BidSummary:
    own = [
        (each.score.bids[seat], each.score.taken[seat], master)
        for each in rounds
        # A stand-in's cards can miss a bid that was right.
        if each.score and seat not in each.stood_in
        if (master := each.master_bids[seat]) is not None
    ]
    return BidSummary(
        bids=len(own),
        met=sum(bid == taken for bid, taken, _ in own),
        too_high=sum(bid > taken for bid, taken, _ in own),
        too_low=sum(bid < taken for bid, taken, _ in own),
        as_master=sum(bid == master for bid, _, master in own),
        above_master=sum(bid > master for bid, _, master in own),
        below_master=sum(bid < master for bid, _, master in own),
    )
