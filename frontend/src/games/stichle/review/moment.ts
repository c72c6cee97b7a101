// A moment of a replayed round is the number of cards played so far.
import type { Laid, Trick } from '../../../wire.gen';

export interface Moment {
  /** Counts from 1; 0 before the first card. */
  trick: number;
  onTable: Laid[];
  /** The trick on the table, once it is complete. */
  complete: Trick | null;
  /** The seat that takes it, unless the Thief does. */
  taker: number | null;
  played: Set<string>;
  taken: number[];
}

export function momentAt(tricks: Trick[], seats: number, step: number): Moment {
  const trick = Math.ceil(step / seats);
  const done = tricks.slice(0, Math.floor(step / seats));
  const laid = tricks.flatMap(({ cards }) => cards).slice(0, step);
  const complete: Trick | null = done[trick - 1] ?? null;
  return {
    trick,
    onTable: laid.slice((trick - 1) * seats),
    complete,
    taker: complete && !complete.stolen ? complete.winner : null,
    played: new Set(laid.map(({ card }) => card)),
    taken: Array.from(
      { length: seats },
      (_, s) => done.filter(({ winner, stolen }) => winner === s && !stolen).length,
    ),
  };
}

/** The nearest step in that direction at which a trick is complete. */
export function byTrick(step: number, seats: number, direction: 1 | -1): number {
  return ((direction > 0 ? Math.floor : Math.ceil)(step / seats) + direction) * seats;
}
