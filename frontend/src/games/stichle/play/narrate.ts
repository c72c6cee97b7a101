// The game in words: announcements for a screen reader, and the line that says what is next.
import { wordsFor, type EventTexts } from '../../../table/core/event-texts';
import type { Laid, PadRow, StichleEvent, Trick } from '../../../wire.gen';
import { isElement, isSpecial, parseCard, type Special } from '../deck/cards';
import { cardName, elementName } from '../deck/names';
import { sortHand } from '../deck/order';
import { signed } from '../pad/texts';
import type { MatchState } from '../types';
import { overbid } from './between';
import { handOrder } from './preferences.svelte';
import { t } from './texts';

const nameOf = (state: MatchState, seat: number): string => state.table.seats[seat].name;

export function taker(state: MatchState, { winner, stolen }: Trick): string {
  if (stolen) return winner === state.you ? t.stolenYouLead : t.stolen(nameOf(state, winner));
  return winner === state.you ? t.youTake : t.takes(nameOf(state, winner));
}

/** Nobody can win a trick that holds the Thief. */
export const isStolen = (cards: Laid[]): boolean => cards.some(({ card }) => card === 'thief');

/** How the trick on the table stands, if `seat` has laid its best card so far. */
export function ahead(state: MatchState, seat: number): string {
  return (isStolen(state.match.trick) ? t.stealing : t.best)(nameOf(state, seat));
}

/** The special card that has decided a trick, if one has. */
export function decidedBy({ cards, winner, stolen }: Trick): Special | null {
  const card = stolen ? 'thief' : (cards.find(({ seat }) => seat === winner)?.card ?? '');
  return isSpecial(card) ? card : null;
}

export function tookBack(state: MatchState, seat: number): string {
  return seat === state.you ? t.youTookBack : t.tookBack(nameOf(state, seat));
}

/** What the table is waiting for. Empty between two moves. */
export function prompt(state: MatchState): string {
  const { step, trick, led } = state.match;
  const secret = state.table.settings.bidding === 'secret';
  if (state.turn !== null) {
    if (step === 'trump') return t.chooseTrump;
    if (step === 'bid' && state.match.foreheads) return secret ? t.secretBlindBid : t.blindBid;
    if (step === 'bid') return secret ? t.secretly : t.howMany;
    if (!trick.length) return t.yourLead;
    return led && state.match.hand.some((card) => card.startsWith(led))
      ? t.follow(elementName(led))
      : t.anyCard;
  }
  const awaited = state.table.seats.find((seat) => seat.awaited);
  if (step === 'bid' && secret) return t.secretBids;
  if (!awaited || step === 'done') return '';
  return { trump: t.choosing, bid: t.bidding, play: t.turnOf }[step](awaited.name);
}

/** Whether this player is to move right after the seat that is awaited. */
export function isNext({ you, turn, table, match }: MatchState): boolean {
  if (you === null || turn !== null || !table.seats.at(you - 1)?.awaited) return false;
  // After the last bid the first bidder leads; after the last card, whoever takes the trick.
  if (match.step === 'play') return match.trick.length < table.seats.length - 1;
  return table.settings.bidding !== 'secret';
}

/** Why a card of the hand can't be played now. */
export function objection({ turn, match }: MatchState): string {
  if (match.step !== 'play') return t.notYet;
  return turn !== null && match.led ? t.mustFollow(elementName(match.led)) : t.notYourTurn;
}

/** Why a card can't be picked ahead of turn: the trick on the table already rules it out. */
export function premoveObjection({ you, match }: MatchState, card: string): string | null {
  const { led, trick, hand } = match;
  if (card === 'shapeshifter') return t.declareLater;
  if (!led || trick.some(({ seat }) => seat === you)) return null;
  const follows = (held: string) => held.startsWith(led);
  const free = follows(card) || !isElement(parseCard(card).kind) || !hand.some(follows);
  return free ? null : t.mustFollow(elementName(led));
}

/** The round and its trump, then the cards that this player sees. */
function deal(state: MatchState): string {
  const { round, schedule, step, trump, hand, foreheads } = state.match;
  const parts = [`${t.round(round, schedule.length)}.`];
  if (step !== 'trump') parts.push(trump ? t.trumpIs(elementName(trump)) : `${t.noTrump}.`);
  const names = sortHand(hand, trump, handOrder.value).map((card) => cardName(card));
  if (hand.length) parts.push(t.hand(names.join(', ')));
  foreheads?.forEach(
    (card, seat) => card && parts.push(t.forehead(nameOf(state, seat), cardName(card))),
  );
  return parts.join(' ');
}

/** All that a glance at the table shows, the most pressing first. */
export function standing(state: MatchState): string {
  const { trick, winning, bids, has_bid, taken, totals, cards } = state.match;
  const seats = bids.map((bid, seat) => {
    const tally = bid !== null ? t.tally(taken[seat], bid) : has_bid[seat] ? t.hiddenBid : t.noBid;
    return `${nameOf(state, seat)}: ${tally}, ${t.points(totals[seat])}.`;
  });
  const laid = trick.map((it) => t.plays(nameOf(state, it.seat), cardName(it.card, it.as)));
  if (winning !== null) laid.push(`${ahead(state, winning)}.`);
  const over = overbid(state);
  if (over !== null) seats.push(`${t.called(cards + over, cards)}, ${t.balance(over)}.`);
  const next = prompt(state).replace(/[^.?]$/, '$&.');
  return [next, ...laid, deal(state), ...seats].join(' ').trim();
}

/** What is said as each event arrives, or why nothing is. */
const EVENT_TEXTS: EventTexts<StichleEvent, MatchState> = {
  trump_chosen: ({ seat, element }, state) => t.chose(nameOf(state, seat), elementName(element)),
  bid_made: ({ seat, tricks }, state) =>
    tricks === null ? t.bidsSecretly(nameOf(state, seat)) : t.bids(nameOf(state, seat), tricks),
  bids_shown: ({ bids }, state) =>
    bids.map((bid, seat) => t.bids(nameOf(state, seat), bid)).join(' '),
  bid_taken_back: { silent: 'A notice shows it to everyone, and is read out' },
  played: ({ seat, card, as }, state) => t.plays(nameOf(state, seat), cardName(card, as)),
  trick_taken: { silent: '`trick` tells it once the last card has landed' },
  round_scored: { silent: '`result` tells it once the last trick is gone' },
  in_group: { silent: 'Whoever watches that group gets the event inside it' },
  dealt: { silent: '`situation` tells it once the new hand shows' },
};

export const narrate = {
  move: (state: MatchState): string[] =>
    state.events.flatMap((event) => wordsFor(EVENT_TEXTS, event, state) ?? []),

  trick(state: MatchState, trick: Trick): string[] {
    const special = !trick.stolen && decidedBy(trick);
    return [...(special ? [t.moments[special]] : []), `${taker(state, trick)}.`];
  },

  result: (state: MatchState, { points }: PadRow): string[] => [
    points.map((gain, seat) => `${nameOf(state, seat)} ${signed(gain)}`).join(', ') + '.',
  ],

  /** A new round and this player's turn, as far as `before` had neither. */
  situation(state: MatchState, before: MatchState | null): string[] {
    const lines = state.match.round === before?.match.round ? [] : [deal(state)];
    if (state.turn !== null && state.turn !== before?.turn) lines.push(prompt(state));
    return lines;
  },
};
