"""What each seat has achieved in a match. It is kept here, so that no reload can lose any of it."""

from collections.abc import Mapping, Sequence

from tischle.games.base import Outcome
from tischle.games.stichle import cards, rules
from tischle.games.stichle.rules import Ledger, StichleState
from tischle.games.stichle.wire import Feat, PadRow, RoundScored, TrickTaken


def follow(
    before: StichleState, seat: int, outcome: Outcome[StichleState], own: bool, alone: bool = True
) -> StichleState:
    """The outcome's match, with a move of this seat entered. `own` is false for a stand-in's.

    A group that is not `alone` at the table is `finished` only once all are.
    """
    now, after = before.round, outcome.state
    ledgers = {**before.ledgers, seat: _moved(before, seat, own)}
    for event in outcome.events:
        if type(event) is TrickTaken and not event.trick.stolen:
            winner = event.trick.winner
            card = next(laid.card for laid in event.trick.cards if laid.seat == winner)
            ledgers[winner] = _took(ledgers.get(winner, Ledger()), card, now.trump)
        if type(event) is RoundScored:
            for each in range(now.seats):
                ledgers[each] = _scored(ledgers.get(each, Ledger()), each, event.round, event.row)
    if ledgers != after.ledgers:
        after = after.but(ledgers=ledgers)
    return finished(after, after.pad) if alone and after.round.step == "done" else after


def finished(match: StichleState, whole_pad: Sequence[PadRow]) -> StichleState:
    """With what the end of a match earns. `whole_pad` has the rivals of every group."""
    ledgers = {seat: _finished(it, seat, match, whole_pad) for seat, it in match.ledgers.items()}
    return match.but(ledgers=ledgers)


def hand_over(match: StichleState, seat: int) -> StichleState:
    """A person takes a bot's seat, and earns only in the rounds that they play from the bid on."""
    if seat not in match.ledgers:
        return match
    now = match.round
    begun = [] if now.bids[seat] is None else [now.number]
    ledger = Ledger(own_move=False, stood_in=begun, bot_rounds=now.number - 1 + len(begun))
    now = now.but(stand_in_bids=[*now.stand_in_bids, seat]) if begun else now
    return match.but(round=now, ledgers={**match.ledgers, seat: ledger})


def _earn(ledger: Ledger, done: Mapping[Feat, bool]) -> Ledger:
    earned = ledger.feats.earned
    new = [feat for feat, is_done in done.items() if is_done and feat not in earned]
    return ledger.but(feats=ledger.feats.but(earned=[*earned, *new])) if new else ledger


def _moved(match: StichleState, seat: int, own: bool) -> Ledger:
    now, ledger = match.round, match.ledgers.get(seat) or Ledger()
    if now.step != "play":
        ledger = ledger.but(wizards=sum(card in cards.WIZARDS for card in now.hands[seat]))
    if own != ledger.own_move:
        ledger = ledger.but(own_move=own)
    if not own and now.number not in ledger.stood_in:
        ledger = ledger.but(stood_in=[*ledger.stood_in, now.number])
    return _earn(ledger, {"three_wizards": own and ledger.wizards >= 3})


def _took(ledger: Ledger, card: cards.Card, trump: cards.Element | None) -> Ledger:
    if not ledger.own_move:
        return ledger
    return _earn(ledger, {"trump_13": card == f"{trump}-13", "jester_trick": card in cards.JESTERS})


def _scored(ledger: Ledger, seat: int, number: int, row: PadRow) -> Ledger:
    bid, feats = row.bids[seat], ledger.feats
    if bid != row.taken[seat] or number in ledger.stood_in:
        return ledger.but(streak=0)
    streak = ledger.streak + 1
    feats = feats.but(bids_met=feats.bids_met + 1, streak=max(feats.streak, streak))
    return _earn(
        ledger.but(feats=feats, streak=streak),
        {
            "wizard_zero": bid == 0 and ledger.wizards > 0,
            "bid_8": bid >= 8,
            "streak_5": streak >= 5,
        },
    )


def _finished(ledger: Ledger, seat: int, match: StichleState, pad: Sequence[PadRow]) -> Ledger:
    rounds, seats = len(match.sizes), match.round.seats
    full = match.sizes == rules.schedule("full", seats, match.specials)
    # A phone that was locked for a moment must not cost the game.
    played = len(ledger.stood_in) <= rounds / 4 and not ledger.bot_rounds
    half = (rounds - 1) // 2
    won = played and match.pad[-1].totals[seat] == max(pad[-1].totals)
    was_last = match.pad[half].totals[seat] == min(pad[half].totals) < max(pad[half].totals)
    return _earn(
        ledger.but(feats=ledger.feats.but(played=played)),
        {
            "last_bid": full and ledger.streak > 0,
            "every_bid": full and ledger.streak == rounds,
            "win": won,
            "comeback": won and was_last,
            "six_seats": played and seats == 6,
        },
    )
