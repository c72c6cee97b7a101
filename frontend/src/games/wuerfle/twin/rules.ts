// What may be done in a match of Würfle, and what follows. With match.ts, the twin of rules.py.
import type { Option, Write, WuerfleMove } from '../../../wire.gen';
import { DICE, NEW_TURN, awaited, loose, openColumns, options } from './match';
import type { Match, Outcome } from './match';
import * as refusals from './refusals';
import { bonus, type Dice } from './scoring';

export * from './match';
export type { Refusal } from './refusals';

function optionFor(match: Match, move: Write): Option | undefined {
  return options(match).find(({ column, box }) => column === move.column && box === move.box);
}

/** Why this move may not be made, or null if it may. */
export function check(match: Match, seat: number, move: WuerfleMove): refusals.Refusal | null {
  if (!awaited(match).includes(seat)) return refusals.NOT_YOUR_TURN;
  if (move.kind !== 'throw' && !match.dice.length) return refusals.THROW_FIRST;
  if (move.kind !== 'write') {
    if (!match.throws_left) return refusals.NO_THROWS_LEFT;
    return move.kind === 'throw' && !loose(match).length ? refusals.ALL_KEPT : null;
  }
  const written = openColumns(match).get(move.column);
  if (!written) return refusals.COLUMN_CLOSED;
  if (move.box in written) return refusals.BOX_WRITTEN;
  if (optionFor(match, move)) return null;
  return match.variant === 'basic' ? refusals.MUST_FIT : refusals.JOKER_ORDER;
}

/** Makes a checked move. In a throw, the dice of `loose(match)` land on `faces`, in order. */
export function apply(match: Match, seat: number, move: WuerfleMove, faces: Dice = []): Outcome {
  if (move.kind === 'throw') return land(match, faces);
  if (move.kind === 'write') return write(match, seat, move);
  return {
    state: { ...match, kept: [...move.kept] },
    events: [{ type: 'kept', seat, kept: [...move.kept] }],
    turn: 'adjusted',
    seconds_to_show: 0.4,
  };
}

function land(match: Match, faces: Dice): Outcome {
  const thrown = loose(match);
  if (faces.length !== thrown.length) throw new RangeError('Each loose die needs one face.');
  const dice = DICE.map((die) => (match.kept[die] ? match.dice[die] : faces[thrown.indexOf(die)]));
  const state = { ...match, dice, throws_left: match.throws_left - 1 };
  return { state, events: [], turn: 'continued', seconds_to_show: 0.3 };
}

function write(match: Match, seat: number, move: Write): Outcome {
  const option = optionFor(match, move);
  if (!option) throw new RangeError('That box may not be written.');
  const before = match.blocks[seat][move.column];
  const sheet = {
    boxes: { ...before.boxes, [move.box]: option.points },
    extra: before.extra + option.extra,
  };
  const blocks = match.blocks.map((block) => [...block]);
  blocks[seat][move.column] = sheet;
  const earned = bonus(sheet.boxes) - bonus(before.boxes);
  return {
    state: { ...match, blocks, turns_done: match.turns_done + 1, ...NEW_TURN },
    events: [{ type: 'written', seat, ...option, bonus: earned, dice: [...match.dice] }],
    turn: 'ended',
    seconds_to_show: 0.9,
  };
}
