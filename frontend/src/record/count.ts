import type { GameEntry } from '../games/game';
import type { TableState } from '../table/link';
import { record } from './store';

/** Enters the state's match in the record, if this device played it to its end. */
export function countFinished(game: GameEntry, state: TableState): void {
  const { result, match_id, game: name } = state.table;
  if (!game.record || !result || result.cut_short || !match_id || state.you === null) return;
  record.count(name, match_id, game.record.score(state, state.you));
}
