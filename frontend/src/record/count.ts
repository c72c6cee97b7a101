import { records } from '../games/records';
import type { TableState } from '../table/link';
import { record } from './store';
import type { Score } from './tally';
import { witness, witnessed } from './witness';

/** What the state's match adds, if the player saw it through from its start to its end. */
export function scoreOf(state: TableState): Score | null {
  const { result, game, seats } = state.table;
  if (!result || result.cut_short || state.you === null || seats[state.you].latecomer) return null;
  return records[game]?.score(state, state.you) ?? null;
}

export function countFinished(state: TableState): void {
  const { game, match_id } = state.table;
  const score = scoreOf(state);
  if (score && match_id) record.count(game, match_id, score);
}

/** For every state of a match. The same state may come again. `claimed` counts an unseen match. */
export async function enterState(state: TableState, { claimed = false } = {}): Promise<void> {
  if (state.you === null) return;
  witness(state);
  const count = () => (claimed || witnessed(state)) && countFinished(state);
  const achievements = await records[state.table.game]?.achievements?.().catch(() => null);
  if (achievements) achievements.enter(state, count);
  else count();
}
