import { withMinus } from '../../lib/minus';

export const START = 1000;

export const signed = (change: number): string =>
  change > 0 ? `+${change}` : change ? withMinus(change) : '±0';
