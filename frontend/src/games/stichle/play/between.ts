// States that the server never sends: the moments within one move, and a move not yet answered.
import type { Laid, StichleMove, StichleView } from '../../../wire.gen';
import { BACK } from '../deck/cards';
import type { MatchState } from '../types';

/** The state with `change`, at a moment when nobody is to move. */
export function still(state: MatchState, change: Partial<StichleView> = {}): MatchState {
  const seats = state.table.seats.map((seat) => ({ ...seat, awaited: false }));
  const match = { ...state.match, legal: [], ...change };
  return { ...state, turn: null, table: { ...state.table, seats }, match };
}

export function withCardDown(state: MatchState, laid: Laid): MatchState {
  const { hand, hand_sizes, trick, foreheads } = state.match;
  return still(state, {
    hand: hand.filter((card) => card !== (foreheads && laid.seat === state.you ? BACK : laid.card)),
    foreheads: foreheads && foreheads.map((card, seat) => (seat === laid.seat ? null : card)),
    hand_sizes: hand_sizes.map((size, seat) => size - Number(seat === laid.seat)),
    trick: [...trick, laid],
  });
}

/** What the player sees between making a move and the server's answer. */
export function withMove(state: MatchState, seat: number, move: StichleMove): MatchState {
  if ('card' in move) return withCardDown(state, { seat, card: move.card, as: move.as });
  if ('element' in move) return still(state, { trump: move.element });
  return still(state, {
    bids: state.match.bids.map((bid, at) => (at === seat ? move.tricks : bid)),
    has_bid: state.match.has_bid.map((made, at) => made || at === seat),
  });
}

/** The sum of the bids so far. Null while there is none, or a secret one would make it mislead. */
export function bidSum({ table, match }: MatchState): number | null {
  const bids = match.bids.filter((bid) => bid !== null);
  const needed = table.settings.bidding === 'secret' ? match.bids.length : 1;
  return bids.length < needed ? null : bids.reduce((sum, bid) => sum + bid);
}

/** By how many tricks the table has bid over, or below 0 under. Null until all bids are in. */
export function overbid(state: MatchState): number | null {
  return state.match.bids.includes(null) ? null : (bidSum(state) ?? 0) - state.match.cards;
}

/** The seat that plays the round's first card, until that card is down. */
export function opener({ step, dealer, cards, hand_sizes }: StichleView): number | null {
  const seat = (dealer + 1) % hand_sizes.length;
  return step !== 'done' && hand_sizes[seat] === cards ? seat : null;
}
