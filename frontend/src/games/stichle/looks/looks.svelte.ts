// How this device shows the cards and the table. It holds no art, so anything may import it.
import { createSubscriber } from 'svelte/reactivity';
import { read, write } from '../../../lib/storage';
import { isEarned, type AchievementId } from '../record/achievements';

/** The first of each list is the default. */
// prettier-ignore
export const OPTIONS = {
  deck: ['figures', 'classic', 'contrast'],
  gilded: [false, true],
  back: ['lattice', 'crown', 'motley', 'tide', 'harvest', 'swallows', 'moon', 'rose', 'eye'],
  table: ['baize', 'tapestry', 'vellum', 'slate'],
} as const;

export type Part = keyof typeof OPTIONS;
export type Looks = { [P in Part]: (typeof OPTIONS)[P][number] };
export type Deck = Looks['deck'];
export type BackName = Looks['back'];
export type TableName = Looks['table'];
export type Reward = { [P in Part]: { part: P; value: Looks[P] } }[Part];

const REWARDS: Record<AchievementId, Reward> = {
  trump_13: { part: 'back', value: 'crown' },
  jester_trick: { part: 'back', value: 'motley' },
  wizard_zero: { part: 'back', value: 'tide' },
  bid_8: { part: 'back', value: 'harvest' },
  streak_5: { part: 'table', value: 'tapestry' },
  last_bid: { part: 'back', value: 'swallows' },
  every_bid: { part: 'back', value: 'eye' },
  three_wizards: { part: 'back', value: 'moon' },
  win: { part: 'gilded', value: true },
  comeback: { part: 'table', value: 'slate' },
  six_seats: { part: 'back', value: 'rose' },
  ten_games: { part: 'table', value: 'vellum' },
};

export const rewardFor = (id: AchievementId): Reward => REWARDS[id];

/** The achievement that a look still waits for; none if it is free or earned. Reactive. */
export function missingFor<P extends Part>(part: P, value: Looks[P]): AchievementId | undefined {
  const ids = Object.keys(REWARDS) as AchievementId[];
  return ids.find(
    (id) => REWARDS[id].part === part && REWARDS[id].value === value && !isEarned(id),
  );
}

function allowed<P extends Part>(part: P, value: unknown): value is Looks[P] {
  const options: readonly unknown[] = OPTIONS[part];
  return options.includes(value) && !missingFor(part, value as Looks[P]);
}

let changes = $state(0);
const otherTabs = createSubscriber((update) => {
  addEventListener('storage', update);
  return () => removeEventListener('storage', update);
});

function inForce<P extends Part>(part: P): Looks[P] {
  otherTabs();
  void changes;
  const stored = read(`stichle.${part}`);
  return allowed(part, stored) ? stored : (OPTIONS[part][0] as Looks[P]);
}

class Chosen {
  readonly deck = $derived(inForce('deck'));
  readonly gilded = $derived(inForce('gilded'));
  readonly back = $derived(inForce('back'));
  readonly table = $derived(inForce('table'));

  /** Remembers a choice. Whatever in it isn't earned is left as it was. */
  choose(change: Partial<Looks>): void {
    for (const part of Object.keys(change) as Part[]) {
      if (allowed(part, change[part])) write(`stichle.${part}`, change[part]);
    }
    changes++;
  }
}

export const looks = new Chosen();
