import { askToPersist } from '../../lib/storage';
import type { TableState } from '../../net/link';
import type { GameRecord } from '../core/game';
import { record } from './store';
import type { Score } from '../core/tally';
import { witness, witnessed } from './witness';

/** What the state's match adds, if the player saw it through from its start to its end. */
export function scoreOf(rules: GameRecord, state: TableState): Score | null {
  const { result, seats } = state.table;
  if (!result || result.cut_short || state.you === null || seats[state.you].latecomer) return null;
  return rules.score(state, state.you);
}

export function countFinished(rules: GameRecord, state: TableState): void {
  const { game, match_id } = state.table;
  const score = scoreOf(rules, state);
  if (!score || !match_id) return;
  // Some browsers ask the player, so this waits until there is something to lose.
  if (!record.has(match_id)) askToPersist();
  record.count(game, match_id, score);
}

/** For every state of a match. The same state may come again. `claimed` counts an unseen match. */
export async function enterState(
  rules: GameRecord,
  state: TableState,
  { claimed = false } = {},
): Promise<void> {
  if (state.you === null) return;
  witness(state);
  const count = () => (claimed || witnessed(state)) && countFinished(rules, state);
  const achievements = await rules.achievements?.().catch(() => null);
  if (achievements) achievements.enter(state, count);
  else count();
}
