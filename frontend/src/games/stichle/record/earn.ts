// Moves what the server says this seat has achieved into the device's record.
import { record } from '../../../table/record/store';
import type { MatchState } from '../types';
import { ACHIEVEMENTS, isEarned } from './achievements';

/** `count` enters a finished match. It runs in here because the tenth is an achievement too. */
export function enter({ match, events }: MatchState, count: () => void): void {
  const missing = ACHIEVEMENTS.filter(({ id }) => !isEarned(id));
  const { bests } = record.of('stichle');
  const fresh = match.feats.earned.filter((id) => !bests[id]).map((id) => [id, 1]);
  if (fresh.length) record.merge({ stichle: { counts: {}, bests: Object.fromEntries(fresh) } });
  count();

  const earned = missing.filter(({ id }) => isEarned(id));
  if (!earned.length) return;
  const afterTrick = events.some(({ type }) => type === 'trick_taken');
  // Should the notice fail to load, the achievement is in the record all the same.
  import('./notices').then(({ announce }) => announce(earned, afterTrick)).catch(() => {});
}
