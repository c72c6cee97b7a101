"""What a seat may know. Nothing else of a match leaves the server or reaches a bot."""

from collections.abc import Sequence
from dataclasses import dataclass

from tischle.games.stichle import cards, rules
from tischle.games.stichle.wire import Feats, StichleView, Trick

NO_FEATS = Feats()


@dataclass(frozen=True, slots=True)
class Knowledge:
    """A seat's view, and the tricks of this round, which a person could remember too."""

    seat: int
    view: StichleView
    tricks: Sequence[Trick]


def view(match: rules.StichleState, seat: int | None) -> StichleView:
    now, ledger = match.round, None if seat is None else match.ledgers.get(seat)
    hidden = match.bidding == "secret" and None in now.bids
    return StichleView(
        round=now.number,
        cards=now.size,
        schedule=match.sizes,
        dealer=now.dealer,
        step=now.step,
        turned=now.turned,
        trump=now.trump,
        hand=[] if seat is None else now.hands[seat],
        hand_sizes=[len(hand) for hand in now.hands],
        bids=[None if hidden and of != seat else bid for of, bid in enumerate(now.bids)],
        has_bid=[bid is not None for bid in now.bids],
        forbidden_bid=rules.forbidden_bid(match),
        taken=now.taken,
        trick=now.trick,
        led=cards.led(now.on_table),
        last_trick=match.last_trick,
        legal=[] if seat is None else rules.legal(match, seat),
        totals=rules.totals(match),
        pad=match.pad,
        feats=ledger.feats if ledger else NO_FEATS,
    )


def knowledge(match: rules.StichleState, seat: int) -> Knowledge:
    return Knowledge(seat, view(match, seat), match.round.tricks)
