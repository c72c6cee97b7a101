// One game's figures, shaped so that two copies merge without losing or doubling anything.

export type Numbers = Record<string, number>;

export interface Tally {
  /** Counters for each device. Only that device raises them, and none ever falls. */
  counts: Record<string, Numbers>;
  bests: Numbers;
  /** The matches that several devices may have counted, by `matchKey`. */
  matches?: Record<string, CountedMatch>;
}

/** What a match has added to the counters of each of these devices. */
export interface CountedMatch {
  counts: Numbers;
  devices: string[];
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

/** Names one seat's match alike on every device: the 32 bits of FNV-1a, in hex. */
export function matchKey(matchId: string, seat: number): string {
  let hash = 0x811c9dc5;
  for (const letter of `${matchId}/${seat}`)
    hash = Math.imul(hash ^ letter.charCodeAt(0), 0x1000193);
  return (hash >>> 0).toString(16).padStart(8, '0');
}

/** A match has a `key` if another device may count it too. */
export function add(tally: Tally, device: string, { counts, bests }: Score, key?: string): Tally {
  const raised = { [device]: summed(tally.counts[device] ?? {}, counts) };
  const matches = key ? { [key]: { counts, devices: [device] } } : {};
  return merge(tally, { counts: raised, bests, matches });
}

/** The order makes no difference, and neither does merging the same tally again. */
export function merge(a: Tally, b: Tally): Tally {
  const matches = combine(a.matches ?? {}, b.matches ?? {}, (x, y) => ({
    counts: highest(x.counts, y.counts),
    devices: [...new Set([...x.devices, ...y.devices])].sort(),
  }));
  return {
    counts: combine(a.counts, b.counts, highest),
    bests: highest(a.bests, b.bests),
    ...(Object.keys(matches).length ? { matches } : {}),
  };
}

export const mergeAll = (a: Tallies, b: Tallies) => combine(a, b, merge);

/** The counters of all devices together. A match that several have counted is in there once. */
export function totals(tally: Tally): Score {
  const counts = { ...Object.values(tally.counts).reduce(summed, {}) };
  for (const match of Object.values(tally.matches ?? {})) {
    for (const [name, added] of Object.entries(match.counts))
      counts[name] = Math.max(0, (counts[name] ?? 0) - added * (match.devices.length - 1));
  }
  return { counts, bests: tally.bests };
}

export const isDevice = (id: unknown) => typeof id === 'string' && /^[0-9a-f]{12}$/.test(id);

export function isTally({ counts, bests, matches = {} }: Tally): boolean {
  const listed = Object.values(matches);
  const isCount = (n: number) => Number.isSafeInteger(n) && n >= 0;
  return (
    Object.keys(counts).every(isDevice) &&
    Object.keys(matches).every((key) => /^[0-9a-f]{8}$/.test(key)) &&
    listed.every(({ devices }) => devices.length && devices.every((id) => id in counts)) &&
    [bests, ...Object.values(counts), ...listed.map((match) => match.counts)].every(
      (numbers) => typeof numbers === 'object' && Object.values(numbers).every(isCount),
    )
  );
}
