import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readShared } from '../../../lib/read-shared';
import type { WuerfleMove } from '../../../wire.gen';
import { decide, diceShowing } from '../twin/bots';
import { masterWith } from '../twin/master/bot';
import { rate } from '../twin/master/evaluate';
import { unpack } from '../twin/master/tables';
import * as rules from '../twin/rules';
import { sum } from '../twin/scoring';
import type { Variant } from '../types';
import { VARIANTS } from '../variants';
import { analyse, type Played } from './analyse';
import { course, inTenths, slipsOf } from './figures';

const read = (variant: Variant) => unpack(readShared(`wuerfle-${variant}.bin`));
const TABLES = Object.fromEntries(VARIANTS.map((variant) => [variant, read(variant)]));
const ONE_GAME = { variant: 'championship', games: 1, any_column: false } as const;

type Draw = (below: number) => number;
type Policy = (match: rules.Match, draw: Draw) => WuerfleMove;

const atRandom: Policy = (match, draw) => {
  if (!match.dice.length) return { kind: 'throw' };
  if (match.throws_left && draw(4)) {
    if (rules.loose(match).length && draw(2)) return { kind: 'throw' };
    return { kind: 'keep', kept: rules.DICE.map(() => !draw(2)) };
  }
  const options = rules.options(match);
  const { column, box } = options[draw(options.length)];
  return { kind: 'write', column, box };
};
const forTheMean: Policy = (match) => {
  const best = rate(TABLES[match.variant], match).at(0);
  if (!best) return { kind: 'throw' };
  if (best.kind === 'write') return { kind: 'write', column: best.column, box: best.box };
  const kept = diceShowing(match, best.faces);
  return String(kept) === String(match.kept) ? { kind: 'throw' } : { kind: 'keep', kept };
};
const master: Policy = (match) => decide(match, 'master', masterWith(TABLES[match.variant]));

function play(
  settings: Played['settings'],
  seats: number,
  policy: Policy,
  seed: number,
  moves = Infinity,
) {
  const draw: Draw = (below) => {
    seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0;
    return Math.floor((seed / 2 ** 32) * below);
  };
  let match = rules.start(settings, seats).state;
  const log = [];
  const thrown = match.blocks.map((): number[] => []);
  while (rules.awaited(match).length && log.length < moves) {
    const [seat] = rules.awaited(match);
    const [move, { dice }] = [policy(match, draw), match];
    const faces = move.kind === 'throw' ? rules.loose(match).map(() => 1 + draw(6)) : [];
    match = rules.apply(match, seat, move, faces).state;
    thrown[seat].push(...faces);
    log.push({ seat, move, dice: faces.length ? match.dice : dice });
  }
  return { settings, seats, log, thrown, totals: rules.totals(match) };
}

function analysed(played: Played, seat = 0) {
  const work = analyse(TABLES[played.settings.variant], played, seat);
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
  }
}

const throwOf = (...dice: number[]) => ({ seat: 0, move: { kind: 'throw' } as const, dice });

const anySettings = fc
  .record({
    variant: fc.constantFrom(...VARIANTS),
    games: fc.integer({ min: 1, max: 2 }),
    any_column: fc.boolean(),
  })
  .filter(({ games, any_column }) => games > 1 || !any_column);
const anySeats = fc.integer({ min: 1, max: 3 });
const SLOW = 60_000;

test(
  'the parts add up to the score, exactly and as shown, wherever a match ends',
  () => {
    const anyEnd = fc.option(fc.nat(120), { nil: Infinity, freq: 2 });
    const adds = fc.property(
      anySettings,
      anySeats,
      fc.nat(),
      anyEnd,
      fc.nat(100),
      (settings, seats, seed, end, at) => {
        const played = play(settings, seats, atRandom, seed, end);
        const seat = seed % seats;
        const log = played.log.map((logged, index) => ({ ...logged, stood_in: index % 7 === 0 }));
        const found = analysed({ ...played, log, takeovers: [{ seat, at }] }, seat);
        const { average, luck, mistakes, standIn, bot, forTheWin, unplayed, score } = found;
        expect(score).toBe(played.totals[seat]);
        expect(average + luck - mistakes - standIn - bot - forTheWin - unplayed).toBeCloseTo(
          score,
          8,
        );
        if (end === Infinity) expect(unplayed).toBe(0);

        const shown = inTenths(found);
        expect(sum(Object.values(shown))).toBe(10 * score);
        expect(Math.abs(shown.luck - 10 * luck)).toBeLessThan(1.5);
        expect(Math.abs(shown.mistakes + 10 * mistakes)).toBeLessThan(1.5);
        expect(course(found).luck.at(-1)).toBeCloseTo(luck, 8);
        expect(course(found).player.at(-1)).toBeCloseTo(-mistakes, 8);
        expect(found.faces.flatMap((n, index) => Array(n).fill(index + 1))).toEqual(
          played.thrown[seat].sort(),
        );
      },
    );
    fc.assert(adds, { seed: 6, numRuns: 40 });
  },
  SLOW,
);

test(
  'play for the mean makes no mistake, so its luck alone explains the score',
  () => {
    const flawless = fc.property(anySettings, anySeats, fc.nat(), (settings, seats, seed) => {
      const found = analysed(play(settings, seats, forTheMean, seed), seed % seats);
      expect([found.slips, found.mistakes, found.forTheWin]).toEqual([[], 0, 0]);
      expect(found.average + found.luck).toBeCloseTo(found.score, 8);
    });
    fc.assert(flawless, { seed: 6, numRuns: 10 });
  },
  SLOW,
);

test(
  'a master that gives up points for the win makes no mistake either',
  () => {
    // These two seeds give a last round that is close enough for it.
    for (const seed of [30, 47]) {
      const played = play(ONE_GAME, 2, master, seed);
      const found = [analysed(played, 0), analysed(played, 1)];
      expect(found.flatMap(({ slips }) => slips)).toEqual([]);
      expect(sum(found.map(({ forTheWin }) => forTheWin))).toBeGreaterThan(5);
      for (const { average, luck, forTheWin, score } of found) {
        expect(average + luck - forTheWin).toBeCloseTo(score, 8);
      }
    }
  },
  SLOW,
);

test('over all faces of a die, luck is nothing', () => {
  const kept = [true, true, true, true, false];
  const log = [
    throwOf(2, 3, 4, 6, 6),
    { ...throwOf(2, 3, 4, 6, 6), move: { kind: 'keep', kept } as const },
  ];
  const lucks = [1, 2, 3, 4, 5, 6].map(
    (face) =>
      analysed({ settings: ONE_GAME, seats: 1, log: [...log, throwOf(2, 3, 4, 6, face)] }).throws[1]
        .luck,
  );
  expect(sum(lucks)).toBeCloseTo(0, 8);
  expect(Math.max(...lucks)).toBe(lucks[4]);
});

test('a stand-in that throws away five alike is named, with the better move', () => {
  const log = [throwOf(6, 6, 6, 6, 6), { ...throwOf(1, 2, 2, 4, 6), stood_in: true }];
  const { average, slips, mistakes, standIn } = analysed({ settings: ONE_GAME, seats: 1, log });
  expect([mistakes, standIn]).toEqual([0, slips[0].cost]);
  expect(average).toBeCloseTo(249.4644, 1);
  expect(slips).toMatchObject([
    {
      round: 0,
      throw: 1,
      dice: [6, 6, 6, 6, 6],
      made: { kind: 'keep', faces: [] },
      better: { kind: 'write', box: 'wuerfle', points: 50 },
      by: 'standIn',
    },
  ]);
});

test('a latecomer answers for the decisions from the takeover on, even within a turn', () => {
  // Five alike are thrown away twice.
  const log = [throwOf(6, 6, 6, 6, 6), throwOf(5, 5, 5, 5, 5), throwOf(1, 2, 2, 4, 6)];
  const after = (...takeovers: { seat: number; at: number }[]) =>
    analysed({ settings: ONE_GAME, seats: 2, log, takeovers });
  const alone = after({ seat: 1, at: 2 });
  expect([alone.bot, alone.botUntil, alone.decisions.player]).toEqual([0, null, 2]);

  const late = after({ seat: 0, at: 2 });
  expect(late.decisions).toEqual({ player: 1, standIn: 0, bot: 1 });
  expect(slipsOf(late, 'player')).toMatchObject([{ throw: 2, cost: late.mistakes }]);
  expect(late.bot + late.mistakes).toBeCloseTo(alone.mistakes, 8);
  expect([late.botUntil, late.luck]).toEqual([0, alone.luck]);

  const second = after({ seat: 0, at: 1 }, { seat: 0, at: 3 });
  expect([second.mistakes, second.bot]).toEqual([0, alone.mistakes]);
});

test('a log with an entry that the rules forbid is refused', () => {
  const thrown = throwOf(1, 2, 3, 4, 5);
  const entry = { ...thrown, move: { kind: 'write', column: 0, box: 'chance' } as const };
  const played = { settings: ONE_GAME, seats: 1 };
  expect(() => analysed({ ...played, log: [thrown, entry, thrown, entry] })).toThrow(RangeError);
  expect(() => analysed({ ...played, log: [thrown, { ...entry, seat: 1 }] })).toThrow('gap');
});

test('a log without its start is refused', () => {
  const move = { kind: 'write', column: 0, box: 'chance' } as const;
  const log = [{ ...throwOf(1, 2, 3, 4, 5), move }];
  expect(() => analysed({ settings: ONE_GAME, seats: 1, log })).toThrow('gap');
});
