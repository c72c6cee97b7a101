// One group of a table, told as if it were the whole table. Screens then need to know no groups.
import type { GroupProgress, Laid, PadRow, StichleReview, Trick } from '../../../wire.gen';
import type { MatchState, StichleLink, StichleState } from '../types';

type Event = MatchState['events'][number];

/** None if everyone shares one deck. */
export function groupsOf({ match }: StichleState): GroupProgress[] {
  return match?.groups && match.groups.length > 1 ? match.groups : [];
}

/** The number of a seat's group, from 0; or null. */
export function groupOf(state: StichleState, seat: number | null): number | null {
  const group = groupsOf(state).findIndex(({ seats }) => seats.some((each) => each === seat));
  return group < 0 ? null : group;
}

/** Turns the table's seats into places in the group. */
function renumbering(seats: number[]) {
  const place = (seat: number): number => seats.indexOf(seat);
  const only = <T>(bySeat: T[]): T[] => seats.map((seat) => bySeat[seat]);
  const laid = (cards: Laid[]): Laid[] => cards.map((it) => ({ ...it, seat: place(it.seat) }));
  const trick = (it: Trick): Trick => ({ ...it, cards: laid(it.cards), winner: place(it.winner) });
  const row = ({ cards, bids, taken, points, totals }: PadRow): PadRow => ({
    cards,
    bids: only(bids),
    taken: only(taken),
    points: only(points),
    totals: only(totals),
  });
  function event(it: Event): Event {
    if (it.type === 'bids_shown') return { ...it, bids: only(it.bids) };
    if (it.type === 'trick_taken') return { ...it, trick: trick(it.trick) };
    if (it.type === 'round_scored') return { ...it, row: row(it.row) };
    return 'seat' in it && it.seat !== null ? { ...it, seat: place(it.seat) } : it;
  }
  return { place, only, laid, trick, row, event };
}

export function inGroup(state: MatchState, group: number): MatchState {
  const { match, table } = state;
  if (!groupsOf(state)[group]) return state;
  const { seats, scored } = groupsOf(state)[group];
  const { place, only, laid, trick, row, event } = renumbering(seats);
  const you = state.you !== null && seats.includes(state.you) ? place(state.you) : null;
  const round = (you === null && match.group_views?.[group]) || match;
  const events = state.events.flatMap((it): Event[] => {
    if (it.type === 'in_group') return it.group[0] === seats[0] ? [it.event] : [];
    return you === null ? [] : [it];
  });
  return {
    ...state,
    you,
    turn: you === null ? null : state.turn,
    table: { ...table, seats: only(table.seats) },
    events: events.map(event),
    match: {
      ...match,
      ...round,
      ...(you === null && { hand: [], legal: [] }),
      dealer: place(round.dealer),
      trick: laid(round.trick),
      winning: round.winning === null ? null : place(round.winning),
      foreheads: you === null ? null : match.foreheads && only(match.foreheads),
      last_trick: round.last_trick && trick(round.last_trick),
      hand_sizes: only(match.hand_sizes),
      bids: only(match.bids),
      has_bid: only(match.has_bid),
      taken: only(match.taken),
      totals: only(match.totals),
      pad: match.pad.slice(0, scored).map(row),
      group: null,
      groups: null,
      group_views: null,
    },
  };
}

/** Its rounds count in places already. */
export function reviewOf(review: StichleReview, group: number): StichleReview {
  if (!review.groups) return review;
  const { only } = renumbering(review.groups[group]);
  return {
    rounds: review.rounds.filter((round) => round.group === group),
    summaries: only(review.summaries),
    bot_rounds: only(review.bot_rounds),
    groups: null,
  };
}

/** For the match under way. It passes over states that show nothing of this group. */
export function linkTo(link: StichleLink, group: number): StichleLink {
  const { match_id } = link.state.table;
  const shows = (state: StichleState): state is MatchState =>
    state.table.match_id === match_id &&
    (state.match?.group_views !== null || groupOf(state, state.you) === group);
  return {
    get state() {
      return link.state.match ? inGroup(link.state as MatchState, group) : link.state;
    },
    get online() {
      return link.online;
    },
    subscribe: (listener) =>
      link.subscribe((state, resumed) => shows(state) && listener(inGroup(state, group), resumed)),
    send: (command) => link.send(command),
    move: (move) => link.move(move),
    advise: async () => (await link.advise?.()) ?? null,
    now: () => link.now(),
  };
}
