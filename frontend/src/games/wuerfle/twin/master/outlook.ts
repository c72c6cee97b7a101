// What each way to end a turn is worth to someone who plays for the mean, in whole steps.
// The twin of master/outlook.py.
import type { Option } from '../../../../wire.gen';
import type { Variant } from '../../types';
import { awaited, openColumns, type Match } from '../rules';
import { entries, type Boxes, type Entry } from '../scoring';
import { enter, stateOf } from './states';
import { STEPS_A_POINT, type Table } from './tables';
import { ROLLS, type Worths } from './turn';

// Only five alike score by variant and column, so the other rolls are scored once.
const PLAIN = ROLLS.map((roll) => (roll[0] === roll[4] ? null : entries('basic', {}, roll)));

/** The ways to write the roll in this row of `ROLLS`, before `basic` limits crossing out. */
export function choices(variant: Variant, written: Boxes, row: number): Entry[] {
  return (
    PLAIN[row]?.filter(({ box }) => !(box in written)) ?? entries(variant, written, ROLLS[row])
  );
}

/** What a box earns plus the change in its column's value. The best makes the best sum of columns. */
function gain(table: Table, state: number, entry: Entry): number {
  const { earned, next } = enter(state, entry);
  return STEPS_A_POINT * earned + table[next] - table[state];
}

export function gainOfOption(table: Table, match: Match, option: Option): number {
  return gain(table, stateOf(match.blocks[awaited(match)[0]][option.column].boxes), option);
}

/** For each roll, the gain of its best legal box. */
export function gainsOfRolls(table: Table, match: Match): Worths {
  const columns = new Map([...openColumns(match).values()].map((boxes) => [stateOf(boxes), boxes]));
  return ROLLS.map((_, row) => {
    let [any, fitting] = [-Infinity, -Infinity];
    for (const [state, written] of columns) {
      for (const entry of choices(match.variant, written, row)) {
        const worth = gain(table, state, entry);
        any = Math.max(any, worth);
        if (entry.points) fitting = Math.max(fitting, worth);
      }
    }
    return match.variant === 'basic' && fitting > -Infinity ? fitting : any;
  });
}
