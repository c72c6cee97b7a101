// Throws for a page that has no server. A throw never waits and never fails.
import bankUrl from '$shared/throws.bin?url';
import type { Flick, Recording } from '../../../wire.gen';
import { tame, type Random } from './aim';
import { encode } from './codec';
import { plainRoll } from './roll';
import type { Throws } from './throws';

let throws: Throws | null = null;
let loading: Promise<boolean> | null = null;

/**
 * Fetches the bank once, and tells whether it is there; it never rejects. Call it when the first
 * screen is up. After a failure the next call, or the next throw, tries again.
 */
export function loadBank(): Promise<boolean> {
  loading ??= fetchThrows().then(
    (fetched) => {
      throws = fetched;
      return true;
    },
    () => {
      loading = null;
      return false;
    },
  );
  return loading;
}

async function fetchThrows(): Promise<Throws> {
  const [answer, { Throws }] = await Promise.all([fetch(bankUrl), import('./throws')]);
  if (!answer.ok) throw new Error(`The throw bank is missing: ${answer.status}.`);
  return new Throws(new Uint8Array(await answer.arrayBuffer()));
}

/**
 * A throw in which `dice[i]` ends showing `faces[i]`. No flick means the button. While the bank is
 * missing or damaged the dice make a plain roll instead, so the caller has nothing to handle.
 */
export function throwDice(
  dice: readonly number[],
  faces: readonly number[],
  flick?: Flick | null,
  random: Random = Math.random,
): Recording {
  void loadBank();
  const aim = tame(flick, random);
  try {
    if (throws) return encode(throws.pick(dice.length, aim, random), dice, faces);
  } catch {
    // One damaged throw does not spoil the others, so the bank stays.
  }
  return encode(plainRoll(dice.length, aim, random), dice, faces);
}
