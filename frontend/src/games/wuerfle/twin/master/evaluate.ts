// A position and its moves in expected points, for hints and the review. Always for the mean.
// With `any_column` the figures are estimates: the sum of the columns' values, each played alone.
import type { Option } from '../../../../wire.gen';
import { DICE, awaited, options, type Match } from '../rules';
import { sum, type Dice } from '../scoring';
import { gainOfOption, gainsOfRolls } from './outlook';
import { stateOf } from './states';
import { STEPS_A_POINT, type Table } from './tables';
import { OUTCOMES, THROWS, wholeTurn, worthsOfKeeps } from './turn';

export { loadTable, type Table } from './tables';

/** `expected` is the points still to come in the seat's whole block, this move included. */
export type Rated =
  | ({ kind: 'write'; expected: number } & Option)
  /** Keep these 0 to 4 faces, which are rising, and throw the rest. */
  | { kind: 'keep'; expected: number; faces: Dice };

/** The points still to come in a seat's whole block between turns, unearned bonuses included. */
export function toCome(table: Table, match: Match, seat: number): number {
  return sum(match.blocks[seat].map(({ boxes }) => table[stateOf(boxes)])) / STEPS_A_POINT;
}

/**
 * The points still to come for the seat on turn, averaged over the turn's first throw. That is
 * `toCome` but for the table's rounding; with `any_column` it is more, by the choice of columns.
 */
export function beforeTheTurn(table: Table, match: Match): number {
  const gain = wholeTurn(gainsOfRolls(table, match)) / OUTCOMES ** THROWS;
  return toCome(table, match, awaited(match)[0]) + gain / STEPS_A_POINT;
}

/**
 * Every legal write and keep of the seat on turn, the best first and equals as the master prefers
 * them. Empty before the first throw. A keep's `expected` is the value just before its throw.
 */
export function rate(table: Table, match: Match): Rated[] {
  const seat = awaited(match).at(0);
  if (seat === undefined || !match.dice.length) return [];
  const before = toCome(table, match, seat);
  const expected = (gain: number) => before + gain / STEPS_A_POINT;
  const { dice, throws_left } = match;

  const writes = options(match).map((option): Rated => {
    return { kind: 'write', ...option, expected: expected(gainOfOption(table, match, option)) };
  });
  const keeps = (throws_left ? worthsOfKeeps(dice, gainsOfRolls(table, match), throws_left) : [])
    .filter(({ faces }) => faces.length < DICE.length)
    // More dice first, then higher faces.
    .sort((a, b) => Number(b.faces.join('')) - Number(a.faces.join('')))
    .map(({ faces, worth }): Rated => {
      return { kind: 'keep', faces, expected: expected(worth / OUTCOMES ** throws_left) };
    });
  return [...writes, ...keeps].sort((a, b) => b.expected - a.expected);
}
