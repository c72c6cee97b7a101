// What a finished match earns. Only its final sheets count, so nothing that was taken back can.
import type { Column } from '../../../wire.gen';
import { BONUS_FROM, LOWER, UPPER } from '../boxes';
import type { MatchState } from '../types';

const FOUR_OF_EACH = 84;
const PHOTO_FINISH = 3;

const IN_A_COLUMN = {
  five_alike: ({ boxes }) => boxes.wuerfle === 50,
  twice: ({ extra }) => extra > 0,
  bonus: ({ bonus }) => bonus > 0,
  on_the_dot: ({ upper, boxes }) => upper === BONUS_FROM && UPPER.every((box) => box in boxes),
  high_upper: ({ upper }) => upper >= FOUR_OF_EACH,
  patterns: ({ boxes }) => !!(boxes.full_house && boxes.small_straight && boxes.large_straight),
  no_zero: ({ boxes }) => [...UPPER, ...LOWER].every((box) => boxes[box]),
  three_hundred: ({ total }) => total >= 300,
} satisfies Record<string, (column: Column) => boolean>;

export type Feat = keyof typeof IN_A_COLUMN | 'victory' | 'close_call' | 'beat_master';

export function featsOf({ match, table, you }: MatchState): Feat[] {
  const { result, seats } = table;
  if (you === null || !result || result.cut_short) return [];
  // A turn has about five moves, so a stand-in may have played every fifth.
  if (seats[you].latecomer || seats[you].stand_in_moves > match.round) return [];
  const { columns } = match.blocks[you];
  const others = result.totals.filter((_, seat) => seat !== you);
  const lead = others.length && !result.shortened ? result.totals[you] - Math.max(...others) : 0;
  const master = seats.some(({ rank }) => rank === 'master');
  const done = [
    ...Object.entries(IN_A_COLUMN).map(([feat, isIn]) => [feat, columns.some(isIn)]),
    ['victory', lead > 0],
    ['close_call', lead > 0 && lead <= PHOTO_FINISH],
    ['beat_master', lead > 0 && master],
  ];
  return done.flatMap(([feat, isDone]) => (isDone ? (feat as Feat) : []));
}
