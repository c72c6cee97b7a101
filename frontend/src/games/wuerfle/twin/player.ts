// What every rank of bot provides, and the one way in which they all break ties.
import type { Option } from '../../../wire.gen';
import type { Match } from './rules';
import type { Dice } from './scoring';

export interface Player {
  /** The faces to keep; all five to stop and write. */
  keep(match: Match): Dice;
  write(match: Match): Option;
}

/** Like Python's `max` with a tuple as its key: the first of the greatest. */
export function best<T>(items: readonly T[], key: (item: T) => number[]): T {
  const keyed = items.map((item) => ({ item, key: key(item) }));
  return keyed.reduce((held, next) => {
    const at = next.key.findIndex((part, index) => part !== held.key[index]);
    return at >= 0 && next.key[at] > held.key[at] ? next : held;
  }).item;
}
