import { expect, test } from 'vitest';
import type { DayPlayer, Today } from '../../wire.gen';
import { entriesOf, turningRound } from './compare';
import { lastTime, thisTime } from './memory';

const plain = (text: string | null) => text?.replace(/[\u2068\u2069]/g, '');
const rounds = (...all: number[]) =>
  all.map((points, at) => ({ round: at + 1, points, detail: {} }));
const player = (id: string, place: number | null = null, ...points: number[]) =>
  ({
    id,
    name: id,
    status: 'done',
    place,
    total: place && points.reduce((sum, each) => sum + each, 0),
    rounds: rounds(...points),
  }) as DayPlayer;
const today = (more: Partial<Today>) =>
  ({ day: '2026-03-02', players: [], run: 0, par: null, last_day: null, ...more }) as Today;

/** A place with a minus was not played to the end. */
function after(day: string, places: Record<string, number>, me = 'Ada') {
  const players = Object.entries(places).map(([id, place]) => {
    return { id, name: id, total: 0, place: Math.abs(place), finished: place > 0 };
  });
  return plain(lastTime(today({ last_day: { day, game: '', match_id: null, players } }), me));
}

test('the card says who won last, and on which day', () => {
  expect(after('2026-03-01', { Ben: 1, Cem: 2, Ada: 3 })).toBe('Yesterday: Ben won, you 3rd');
  expect(after('2026-02-27', { Ben: 2, Ada: 1 })).toBe('Friday: you won');
  expect(after('2026-02-02', { Ben: 1, Cem: 2 })).toBe('Feb 2: Ben won');
  expect(after('2026-03-01', { Ben: 1, Ada: 1 })).toBe('Yesterday: 2 shared first, you 1st');
});

test('nobody wins alone, or without finishing', () => {
  expect(after('2026-03-01', { Ben: 1 })).toBe('Yesterday: only Ben');
  expect(after('2026-03-01', { Ada: -1, Ben: -2 })).toBe('Yesterday: nobody finished');
});

test('the card says who has played, or the own place, and the run', () => {
  const line = (run: number, ...players: DayPlayer[]) =>
    plain(thisTime(today({ players, run }), 'Ada'));
  expect(line(1, { ...player('Ben'), status: 'playing' })).toBeUndefined();
  expect(line(4, player('Ben'), player('Cem'))).toBe('Ben, Cem played · 4-day run');
  expect(line(0, player('Ben'), player('Cem'), player('Dora'))).toBe('Ben +2 played');
  expect(line(1, player('Ben', 1), player('Ada', 2))).toBe('2nd of 2 so far');
  expect(line(1, player('Ada', 1))).toBe('You’ve played');
});

function turning(...players: DayPlayer[]) {
  const entries = entriesOf(today({ players, par: 60, par_rounds: rounds(0, 20, 40) }));
  const found = turningRound(
    entries,
    entries.find(({ id }) => id === 'Ada')!,
  );
  return found && [found.index, found.rival.id, found.lead];
}

test('a game is lost against the leader, and won against the runner-up', () => {
  const [ada, ben] = [player('Ada', 2, 40, 0, 5), player('Ben', 1, 0, 30, 20)];
  const cem = player('Cem', 3, 30, 0, 0);
  expect(turning(cem, ada, ben)).toEqual([1, 'Ben', -30]);
  expect(turning(cem, ada)).toEqual([0, 'Cem', 10]);
});

test('the first to finish is compared with the master, and equal games have no such round', () => {
  expect(turning(player('Ada', 1, 10, 20, 5), player('Ben'))).toEqual([2, null, -35]);
  expect(turning(player('Ada', 1, 1, 2, 3), player('Ben', 1, 1, 2, 3))).toBeNull();
});
