// A match of Würfle as it stands: whose turn it is, what may be written, and the totals.
import type { Column, Option, WuerfleEvent, WuerfleSettings, WuerfleView } from '../../../wire.gen';
import { LOWER, UPPER } from '../boxes';
import type { Variant } from '../types';
import { BOXES, bonus, entries, sum, sumOf, type Boxes, type Dice } from './scoring';

/** One column of one player's block. */
export interface Sheet {
  readonly boxes: Boxes;
  readonly extra: number;
}

/** Plain JSON, with the same fields as the server's. No function here changes one. */
export interface Match {
  readonly variant: Variant;
  readonly any_column: boolean;
  readonly blocks: readonly (readonly Sheet[])[];
  readonly turns_done: number;
  readonly throws_left: number;
  readonly dice: Dice;
  readonly kept: readonly boolean[];
  readonly stopped: boolean;
}

export interface Outcome {
  state: Match;
  /** A throw has none: its `thrown` event, with the recording, is the caller's. */
  events: WuerfleEvent[];
  turn: 'adjusted' | 'continued' | 'ended';
  /** How long the page takes to show the events, a recording not counted. Only bots wait. */
  seconds_to_show: number;
}

export const DICE = [0, 1, 2, 3, 4];
export const NEW_TURN = { throws_left: 3, dice: [], kept: DICE.map(() => false) };

const rounds = (match: Match): number => BOXES.length * match.blocks[0].length;
const roundsDone = (match: Match): number => Math.floor(match.turns_done / match.blocks.length);
const game = (match: Match): number =>
  Math.floor(Math.min(roundsDone(match), rounds(match) - 1) / BOXES.length);

export function start(
  { variant, games, any_column }: Pick<WuerfleSettings, 'variant' | 'games' | 'any_column'>,
  seats: number,
): Outcome {
  const block = Array.from({ length: games }, () => ({ boxes: {}, extra: 0 }));
  const blocks = Array.from({ length: seats }, () => block);
  const state = { variant, any_column, blocks, turns_done: 0, ...NEW_TURN, stopped: false };
  return { state, events: [], turn: 'ended', seconds_to_show: 1 };
}

/** The match ended early, with the scores as they stand. */
export const stop = (match: Match): Match => ({ ...match, stopped: true });

/** The seat on turn, or none once the match is over. Each game starts one seat further on. */
export function awaited(match: Match): number[] {
  if (match.stopped || roundsDone(match) === rounds(match)) return [];
  return [(match.turns_done + game(match)) % match.blocks.length];
}

/** Where all play at once: the match as if it were this seat's turn, in a round counted from 0. */
export function onTurn(match: Match, seat: number, round: number): Match {
  const seats = match.blocks.length;
  const first = Math.floor(round / BOXES.length) % seats;
  return { ...match, turns_done: round * seats + ((seat - first + seats) % seats) };
}

/** The dice that the next throw takes. */
export const loose = (match: Match): number[] => DICE.filter((die) => !match.kept[die]);

/** The columns that the seat on turn may write in now, by their numbers. */
export function openColumns(match: Match): Map<number, Boxes> {
  const block = awaited(match).flatMap((seat) => match.blocks[seat]);
  const all = block.map(({ boxes }, column) => [column, boxes] as const);
  return new Map(all.filter(([column]) => match.any_column || column === game(match)));
}

/** What the seat on turn may write now. */
export function options(match: Match): Option[] {
  if (!match.dice.length) return [];
  const found = [...openColumns(match)].flatMap(([column, written]) =>
    entries(match.variant, written, match.dice).map((entry) => ({ column, ...entry })),
  );
  const fitting = found.filter((option) => option.points);
  return match.variant === 'basic' && fitting.length ? fitting : found;
}

function columnOf({ boxes, extra }: Sheet): Column {
  const parts = {
    upper: sumOf(boxes, UPPER),
    bonus: bonus(boxes),
    lower: sumOf(boxes, LOWER),
    extra,
  };
  return { boxes: { ...boxes }, ...parts, total: sum(Object.values(parts)) };
}

export const totals = (match: Match): number[] =>
  match.blocks.map((block) => sum(block.map((sheet) => columnOf(sheet).total)));

export function view(match: Match): WuerfleView {
  const seat = awaited(match).at(0) ?? null;
  return {
    seat,
    throws_left: seat === null ? 0 : match.throws_left,
    dice: [...match.dice],
    kept: [...match.kept],
    options: options(match),
    totals: totals(match),
    blocks: match.blocks.map((block) => ({ columns: block.map(columnOf) })),
    column: match.any_column ? null : game(match),
    round: Math.min(roundsDone(match) + 1, rounds(match)),
    rounds: rounds(match),
  };
}
