import type { Option } from '../../../wire.gen';

/** What a player does with the dice on the table. */
export type Choice = { kind: 'keep'; faces: readonly number[] } | ({ kind: 'write' } & Option);

/** The dice just after a throw. Rounds count from 0 through the whole match, throws from 1. */
export interface Moment {
  round: number;
  throw: number;
  dice: readonly number[];
}

/** A decision that lowered the score to be expected. */
export interface Slip extends Moment {
  made: Choice;
  better: Choice;
  cost: number;
  stoodIn: boolean;
}

/** A score is `average` + `luck` − `mistakes` − `forTheWin` − `unplayed`. */
export interface Split {
  average: number;
  luck: number;
  mistakes: number;
  /** What the last round's play for the win gave up of the mean. */
  forTheWin: number;
  /** What was still to be expected when the match was cut short. */
  unplayed: number;
}

export interface Analysis extends Split {
  score: number;
  decisions: number;
  /** The costliest first. */
  slips: Slip[];
  /** In the order in which they were made. */
  throws: (Moment & { luck: number })[];
  /** How often each face was thrown, from 1 to 6. Kept dice do not count again. */
  faces: number[];
}
