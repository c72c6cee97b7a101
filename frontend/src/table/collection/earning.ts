import { record } from '../record/store';
import type { Medal } from './medal';
import { announce } from './notices';

/**
 * Enters `feats` in a game's record, each as a best of 1, and announces what is new. `count` enters
 * a finished match. It runs in here because the tenth is an achievement too.
 */
export function earn(
  game: string,
  feats: string[],
  count: () => void,
  medals: () => Medal[],
  afterMs: number,
): void {
  const missing = medals().flatMap(({ id, earned }) => (earned ? [] : id));
  const { bests } = record.of(game);
  const fresh = feats.filter((id) => !bests[id]).map((id) => [id, 1]);
  if (fresh.length) record.merge({ [game]: { counts: {}, bests: Object.fromEntries(fresh) } });
  count();

  const earned = medals().filter(({ id, earned }) => earned && missing.includes(id));
  if (earned.length) announce(earned, afterMs);
}
