"""What a seat may know. Nothing else of a match leaves the server or reaches a bot."""

from collections.abc import Sequence
from dataclasses import dataclass

from tischle.games.base import Fields
from tischle.games.stichle import cards, rules
from tischle.games.stichle.cards import Card, Special
from tischle.games.stichle.wire import Feats, StichleMove, StichleView, Trick

NO_FEATS = Feats()
_DUMPED_PLAYS = {face: play.model_dump() for face, play in rules.PLAYS.items()}


@dataclass(frozen=True, slots=True)
class Knowledge:
    """A seat's view, and the tricks of this round, which a person could remember too."""

    seat: int
    view: StichleView
    tricks: Sequence[Trick]
    specials: Sequence[Special] = ()

    @property
    def trick(self) -> list[cards.Face]:
        return [laid.face for laid in self.view.trick]


def open_round(match: rules.StichleState) -> Fields:
    """The fields of a `RoundView`."""
    now = match.round
    return {
        "round": now.number,
        "cards": now.size,
        "dealer": now.dealer,
        "step": now.step,
        "turned": now.turned,
        "trump": now.trump,
        "forbidden_bid": rules.forbidden_bid(match),
        "trick": now.trick,
        "led": cards.led(now.on_table),
        "last_trick": match.last_trick,
        "winning": now.winning,
    }


def bids_are_hidden(match: rules.StichleState) -> bool:
    return match.bidding == "secret" and None in match.round.bids


def open_bids(match: rules.StichleState) -> list[int | None]:
    return [None] * match.round.seats if bids_are_hidden(match) else match.round.bids


def _foreheads(now: rules.Round, seat: int) -> list[Card | None]:
    return [hand[0] if hand and of != seat else None for of, hand in enumerate(now.hands)]


def _own_fields(match: rules.StichleState, seat: int) -> Fields:
    """What a seat knows and a watcher does not."""
    now, ledger = match.round, match.ledgers.get(seat)
    own: Fields = {
        "hand": now.hands[seat],
        "legal": rules.legal(match, seat),
        "feats": ledger.feats if ledger else NO_FEATS,
    }
    if match.on_foreheads:
        own |= {"hand": [cards.BACK] * len(now.hands[seat]), "foreheads": _foreheads(now, seat)}
    if bids_are_hidden(match):
        own["bids"] = [bid if of == seat else None for of, bid in enumerate(now.bids)]
    return own


def _dumped(move: StichleMove) -> Fields:
    return _DUMPED_PLAYS[move.face] if move.kind == "play" else vars(move)


def own_view(match: rules.StichleState, seat: int) -> Fields:
    own = _own_fields(match, seat)
    own["legal"], own["feats"] = list(map(_dumped, own["legal"])), vars(own["feats"])
    return own


def view(match: rules.StichleState) -> StichleView:
    now = match.round
    return StichleView(
        **open_round(match),
        schedule=match.sizes,
        fitted=match.fitted,
        hand=[],
        hand_sizes=[len(hand) for hand in now.hands],
        bids=open_bids(match),
        has_bid=[bid is not None for bid in now.bids],
        taken=now.taken,
        legal=[],
        totals=rules.totals(match),
        pad=match.pad,
        feats=NO_FEATS,
        foreheads=[None] * now.seats if match.on_foreheads else None,
    )


def knowledge(match: rules.StichleState, seat: int) -> Knowledge:
    seen = view(match).but(**_own_fields(match, seat))
    return Knowledge(seat, seen, match.round.tricks, match.specials)
