// What the big screen picks out of a match in which all play at once.
import type { Box, TogetherState } from '../types';
import { gain, isFiveAlike } from './close';

export interface Step {
  box: Box;
  /** With any extra and bonus. */
  points: number;
}

/**
 * What a seat has written in this round, or in the last until anyone writes again. With the same
 * dice it is always the last round's.
 */
export function lastStep({ match }: TogetherState, seat: number): Step | null {
  const closed = match.closed?.turns[seat];
  const over = match.closed?.round === match.round;
  if (over || match.turns.every(({ open }) => !open?.entry))
    return closed ? { box: closed.box, points: gain(closed) } : null;
  const entry = match.turns[seat].open?.entry;
  return entry ? { box: entry.box, points: match.totals[seat] - (closed?.total ?? 0) } : null;
}

/** Who is newly seen to have five alike: at the throw, or with the same dice at the close. */
export function fiveAlike({ match, events }: TogetherState): { seat: number; face: number }[] {
  const seen = events.flatMap((event) => {
    if (event.type === 'thrown') {
      return { seat: event.seat, dice: match.turns[event.seat].open?.dice ?? [] };
    }
    if (event.type !== 'round_closed' || !match.closed?.rows) return [];
    return match.closed.turns.map(({ dice }, seat) => ({ seat, dice }));
  });
  return seen
    .filter(({ dice }) => isFiveAlike(dice))
    .map(({ seat, dice }) => ({ seat, face: dice[0] }));
}

/** Whose trays show. Each stays in its place until it is done and another seat needs that place. */
export function onStage(before: number[], awaited: number[]): number[] {
  const queue = awaited.filter((seat) => !before.includes(seat));
  return before.map((seat) => (awaited.includes(seat) ? seat : (queue.shift() ?? seat)));
}
