import { withMinus } from '../../lib/minus';
import type { Standing } from '../../wire.gen';

export const START = 1000;

export const byRank = (players: readonly Standing[]): Standing[] =>
  [...players].sort((a, b) => a.rank - b.rank);

export const signed = (change: number): string =>
  change > 0 ? `+${change}` : change ? withMinus(change) : '±0';
