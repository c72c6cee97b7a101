// The solver's values, one table a variant. master/tables.py describes the files.
import { unzlibSync } from 'fflate';
import basic from '$shared/wuerfle-basic.bin?url';
import championship from '$shared/wuerfle-championship.bin?url';
import joker from '$shared/wuerfle-joker.bin?url';
import type { Variant } from '../../types';
import { STATES, UPPER_SUMS } from './states';

/** For each state of a column, the steps still to come with perfect play. */
export type Table = Uint16Array;

export const STEPS_A_POINT = 32;
const URLS: Record<Variant, string> = { basic, championship, joker };

const loading = new Map<Variant, Promise<Table | null>>();

// A table that came before the service worker did must pass through it once, to be kept.
globalThis.navigator?.serviceWorker?.addEventListener('controllerchange', () => {
  for (const variant of loading.keys()) fetch(URLS[variant]).catch(() => {});
});

/** Fetches a table once. It gives null if that fails, and the next call tries again. */
export function loadTable(variant: Variant): Promise<Table | null> {
  const table =
    loading.get(variant) ??
    fetchTable(variant).catch(() => {
      loading.delete(variant);
      return null;
    });
  loading.set(variant, table);
  return table;
}

async function fetchTable(variant: Variant): Promise<Table> {
  const answer = await fetch(URLS[variant], { priority: 'low' });
  if (!answer.ok) throw new Error(`The table is missing: ${answer.status}.`);
  return unpack(new Uint8Array(await answer.arrayBuffer()));
}

/** Throws an error if the bytes are no table. */
export function unpack(file: Uint8Array): Table {
  const bytes = unzlibSync(file);
  if (bytes.length !== 2 * STATES) throw new Error('The table has the wrong size.');
  const table = new Uint16Array(STATES);
  for (let state = 0; state < STATES; state++) {
    const before = state < UPPER_SUMS ? 0 : table[state - UPPER_SUMS];
    table[state] = before + bytes[state] + 256 * bytes[STATES + state];
  }
  return table;
}
