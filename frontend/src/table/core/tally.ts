// One game's figures, shaped so that two copies merge without losing or doubling anything.

export type Numbers = Record<string, number>;

export interface Tally {
  /** Counters for each device. Only that device raises them, and none ever falls. */
  counts: Record<string, Numbers>;
  bests: Numbers;
}

/** By game. */
export type Tallies = Record<string, Tally>;

/** What one match adds: whole numbers, none negative. */
export interface Score {
  counts: Numbers;
  bests: Numbers;
}

export const NOTHING: Tally = { counts: {}, bests: {} };

function combine<T>(a: Record<string, T>, b: Record<string, T>, both: (a: T, b: T) => T) {
  const fromB = Object.entries(b).map(([k, v]) => [k, Object.hasOwn(a, k) ? both(a[k], v) : v]);
  return { ...a, ...Object.fromEntries(fromB) } as Record<string, T>;
}

const highest = (a: Numbers, b: Numbers) => combine(a, b, Math.max);
const summed = (a: Numbers, b: Numbers) => combine(a, b, (x, y) => x + y);

export function add(tally: Tally, device: string, score: Score): Tally {
  return {
    counts: combine(tally.counts, { [device]: score.counts }, summed),
    bests: highest(tally.bests, score.bests),
  };
}

/** The order makes no difference, and neither does merging the same tally again. */
export function merge(a: Tally, b: Tally): Tally {
  return { counts: combine(a.counts, b.counts, highest), bests: highest(a.bests, b.bests) };
}

export const mergeAll = (a: Tallies, b: Tallies) => combine(a, b, merge);

/** The counters of all devices together. */
export function totals(tally: Tally): Score {
  return { counts: Object.values(tally.counts).reduce(summed, {}), bests: tally.bests };
}

export const isDevice = (id: unknown) => typeof id === 'string' && /^[0-9a-f]{12}$/.test(id);

export function isTally({ counts, bests }: Tally): boolean {
  const isCount = (n: number) => Number.isSafeInteger(n) && n >= 0;
  return (
    Object.keys(counts).every(isDevice) &&
    [bests, ...Object.values(counts)].every(
      (numbers) => typeof numbers === 'object' && Object.values(numbers).every(isCount),
    )
  );
}
