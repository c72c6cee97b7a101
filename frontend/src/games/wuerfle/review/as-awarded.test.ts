// The server works out the awards' figures. Its tests read the same matches.
import { expect, test } from 'vitest';
import reviewed from '../../../../../tests/fixtures/reviewed.json';
import { readShared } from '../../../lib/read-shared';
import { unpack } from '../twin/master/tables';
import { analyse } from './analyse';

test.each(reviewed)(
  'luck and mistakes are those of the awards in match %#',
  (played) => {
    const table = unpack(readShared(`wuerfle-${played.settings.variant}.bin`));
    for (const [seat, [luck, mistakes]] of played.figures.entries()) {
      const work = analyse(table, played, seat);
      let step = work.next();
      while (!step.done) step = work.next();
      expect(step.value.mistakes).toBeCloseTo(mistakes, 2);
      // The tables are rounded to 1/32 point, which adds up differently over the turns.
      expect(step.value.luck).toBeCloseTo(luck, 0);
    }
  },
  60_000,
);
