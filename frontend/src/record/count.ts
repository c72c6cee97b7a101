import type { GameEntry } from '../games/game';
import type { TableState } from '../table/link';
import { record } from './store';

/** Enters the state's match in the record, if this device played it to its end. */
export function countFinished(game: GameEntry, state: TableState): void {
  const { result, match_id, game: name } = state.table;
  if (!game.record || !result || result.cut_short || !match_id || state.you === null) return;
  const score = game.record.score(state, state.you);
  if (score) record.count(name, match_id, score);
}

/** For every state of a match. The same state may come again. */
export async function enterState(game: GameEntry, state: TableState): Promise<void> {
  if (state.you === null) return;
  const count = () => countFinished(game, state);
  const achievements = await game.record?.achievements?.().catch(() => null);
  if (achievements) achievements.enter(state, count);
  else count();
}
