// How this device shows the cards and the table. It holds no art, so anything may import it.
import { wardrobe, type LooksOf, type RewardOf } from '../../../table/collection/wardrobe.svelte';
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
export type Looks = LooksOf<typeof OPTIONS>;
export type Deck = Looks['deck'];
export type BackName = Looks['back'];
export type TableName = Looks['table'];
export type Reward = RewardOf<typeof OPTIONS>;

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

export const { looks, missingFor, shelf } = wardrobe('stichle', OPTIONS, REWARDS, isEarned);
