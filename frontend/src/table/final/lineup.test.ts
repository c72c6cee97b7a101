import { expect, test } from 'vitest';
import { nextLineup, notHere } from './lineup';

const person = (id, more = {}) => ({ id, online: true, absent: false, plays_next: true, ...more });
const TABLE = {
  seats: [
    person('Ada'),
    person('Ben', { online: false }),
    person('Cem', { online: false, absent: true }),
  ],
  watchers: [person('Dora', { plays_next: false })],
  lineup: { seats: ['Ada'], not_here: ['Ben', 'Cem'], no_seat: [], bots: 2 },
};
const ids = (people) => people.map(({ id }) => id);

test('the next match is for those who are here, and bots fill it up', () => {
  const { playing, bots, waiting, resting } = nextLineup(TABLE);
  expect([ids(playing), bots, waiting]).toEqual([['Ada'], 2, []]);
  expect(ids(resting)).toEqual(['Ben', 'Cem', 'Dora']);
});

test('of those who are not here, some have only just gone', () => {
  const { all, recent } = notHere(TABLE);
  expect([ids(all), ids(recent)]).toEqual([['Ben', 'Cem'], ['Ben']]);
});
