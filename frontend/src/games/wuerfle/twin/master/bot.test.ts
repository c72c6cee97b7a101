// Holds the master equal to the server's. backend/tischle/tools/master_vectors.py has the notation.
import { createHash } from 'node:crypto';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { readShared } from '../../../../lib/read-shared';
import { VARIANTS } from '../../variants';
import { decide } from '../bots';
import { moveOf, numbers } from '../notation';
import { options, start } from '../rules';
import { masterWith, promises } from './bot';
import { beforeTheTurn, rate, toCome } from './evaluate';
import { playsForTheWin } from './last-round';
import { loadTable, unpack } from './tables';

const vectors = JSON.parse(String(readShared('wuerfle-master-vectors.json')));

const decisions = vectors.positions.flatMap((position) =>
  position.decisions.map((line) => {
    const [dice, left, kept, move, worth] = line.split(' ');
    const match = {
      ...JSON.parse(position.match),
      dice: numbers(dice),
      kept: numbers(kept).map(Boolean),
      throws_left: Number(left),
      stopped: false,
    };
    return { match, move: moveOf(move), worth: Number(worth) };
  }),
);

afterEach(() => vi.unstubAllGlobals());

describe.each(VARIANTS)('%s', { timeout: 60_000 }, (variant) => {
  const table = unpack(readShared(`wuerfle-${variant}.bin`));
  const master = masterWith(table);
  const own = decisions.filter(({ match }) => match.variant === variant);

  test('the table unpacks to the same values', () => {
    const sha256 = createHash('sha256').update(table).digest('hex');
    expect({ empty: table[0], sha256 }).toEqual(vectors.tables[variant]);
  });

  test('the master makes the same moves, for the same worth', () => {
    expect(own.some(({ match }) => playsForTheWin(match))).toBe(true);
    expect(own.some(({ match }) => match.any_column)).toBe(true);
    for (const { match, move, worth } of own) {
      const greatest = Math.max(...promises(table, match).map((keep) => keep.worth));
      const ours = [decide(match, 'master', master), greatest];
      expect(ours, JSON.stringify(match)).toEqual([move, worth]);
    }
  });

  test('the best rated move is the master’s, until it plays for the win', () => {
    for (const { match } of own.filter(({ match }) => !playsForTheWin(match))) {
      const rated = rate(table, match);
      const faces = match.throws_left ? master.keep(match) : match.dice;
      expect(rated[0]).toMatchObject(faces.length < 5 ? { faces } : master.write(match));
      expect(rated.filter(({ kind }) => kind === 'write')).toHaveLength(options(match).length);
    }
  });

  test('the first turn is worth what the table says of the empty column', () => {
    const match = start({ variant, games: 2, any_column: false }, 1).state;
    expect(toCome(table, match, 0)).toBe(table[0] / 16);
    expect(beforeTheTurn(table, match)).toBeCloseTo(table[0] / 16, 1);
  });
});

test('a missing or damaged table is asked for again, and a whole one only once', async () => {
  const file = readShared('wuerfle-joker.bin');
  const fetch = vi
    .fn()
    .mockRejectedValueOnce(new Error('offline'))
    .mockResolvedValueOnce(new Response(file.subarray(0, 1000)))
    .mockResolvedValueOnce(new Response(file));
  vi.stubGlobal('fetch', fetch);
  expect([await loadTable('joker'), await loadTable('joker')]).toEqual([null, null]);
  expect((await loadTable('joker'))[0]).toBe(vectors.tables.joker.empty);
  await loadTable('joker');
  expect(fetch).toHaveBeenCalledTimes(3);
});
