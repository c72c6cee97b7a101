"""What a seat may know. Nothing else of a match leaves the server or reaches a bot."""

from collections.abc import Sequence
from dataclasses import dataclass

from tischle.games.stichle import cards, rules
from tischle.games.stichle.wire import Feats, StichleView, Trick
from tischle.model import remembers_last

NO_FEATS = Feats()


@dataclass(frozen=True, slots=True)
class Knowledge:
    """A seat's view, and the tricks of this round, which a person could remember too."""

    seat: int
    view: StichleView
    tricks: Sequence[Trick]


@remembers_last
def _public(match: rules.Match) -> StichleView:
    now = match.round
    hidden = match.bidding == "secret" and None in now.bids
    return StichleView(
        round=now.number,
        cards=now.size,
        schedule=match.sizes,
        dealer=now.dealer,
        step=now.step,
        turned=now.turned,
        trump=now.trump,
        hand=[],
        hand_sizes=[len(hand) for hand in now.hands],
        bids=[None if hidden else bid for bid in now.bids],
        has_bid=[bid is not None for bid in now.bids],
        forbidden_bid=rules.forbidden_bid(match),
        taken=now.taken,
        trick=now.trick,
        led=cards.led(now.on_table),
        last_trick=match.last_trick,
        legal=[],
        totals=rules.totals(match),
        pad=match.pad,
        feats=NO_FEATS,
    )


def view(match: rules.Match, seat: int | None) -> StichleView:
    """What a watcher sees, and the seat's own secrets on top."""
    public = _public(match)
    if seat is None:
        return public
    bids, ledger = list(public.bids), match.ledgers.get(seat)
    bids[seat] = match.round.bids[seat]
    return public.but(
        hand=match.round.hands[seat],
        bids=bids,
        legal=rules.legal(match, seat),
        feats=ledger.feats if ledger else NO_FEATS,
    )


def knowledge(match: rules.Match, seat: int) -> Knowledge:
    return Knowledge(seat, view(match, seat), match.round.tricks)
