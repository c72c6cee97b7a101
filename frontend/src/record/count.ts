import { records } from '../games/records';
import type { TableState } from '../table/link';
import { record } from './store';

/** Enters the state's match in the record, if the player saw it through from its start to its end. */
export function countFinished(state: TableState): void {
  const { result, match_id, game } = state.table;
  if (!result || result.cut_short || !match_id || state.you === null) return;
  if (state.table.seats[state.you].latecomer) return;
  const score = records[game]?.score(state, state.you);
  if (score) record.count(game, match_id, score);
}

/** For every state of a match. The same state may come again. */
export async function enterState(state: TableState): Promise<void> {
  if (state.you === null) return;
  const count = () => countFinished(state);
  const achievements = await records[state.table.game]?.achievements?.().catch(() => null);
  if (achievements) achievements.enter(state, count);
  else count();
}
