import type { WuerfleSettings } from '../../../wire.gen';
import { BOXES } from '../twin/scoring';
import { t } from './texts';

/** A round, named as the match named it. */
export function when(round: number, { games, any_column }: WuerfleSettings): string {
  if (games === 1 || any_column) return t.when(null, round + 1);
  return t.when(Math.floor(round / BOXES.length) + 1, (round % BOXES.length) + 1);
}
