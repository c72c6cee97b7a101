import type { StichleState } from '../types';
import { groupsOf } from './in-group';

/**
 * Everyone's totals after the last round that every group has finished, which is 0 before the first.
 * Later totals can't be compared, because a group that is ahead has had more rounds to score in.
 */
export function commonStandings(state: StichleState): { round: number; totals: number[] } {
  const round = Math.min(...groupsOf(state).map(({ scored }) => scored));
  const totals = state.match?.pad[round - 1]?.totals ?? state.table.seats.map(() => 0);
  return { round, totals };
}
