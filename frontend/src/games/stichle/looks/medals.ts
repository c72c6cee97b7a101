import type { Medal } from '../../../table/collection/medal';
import { ACHIEVEMENTS, isEarned, progress, type AchievementId } from '../record/achievements';
import { EMBLEMS } from './emblems';
import { rewardFor } from './looks.svelte';
import { rewardName } from './names';

const RIBBONS = { back: 'red', deck: 'red', table: 'green', gilded: 'blue' } as const;

/** Reactive. */
export const medals = (): Medal<AchievementId>[] =>
  ACHIEVEMENTS.map(({ id, name, description }) => ({
    id,
    name,
    description,
    earned: isEarned(id),
    steps: progress(id),
    reward: rewardName(rewardFor(id)),
    emblem: EMBLEMS[id],
    ribbon: RIBBONS[rewardFor(id).part],
  }));
