import type { Option } from '../../../wire.gen';

/** What a player does with the dice on the table. */
export type Choice = { kind: 'keep'; faces: readonly number[] } | ({ kind: 'write' } & Option);

/** The dice just after a throw. Rounds count from 0 through the whole match, throws from 1. */
export interface Moment {
  round: number;
  throw: number;
  dice: readonly number[];
}

/** Who decided: the seat's player, a stand-in, or the bot from which the player took the seat. */
export type Decider = 'player' | 'standIn' | 'bot';

/** A decision that lowered the score to be expected. */
export interface Slip extends Moment {
  made: Choice;
  better: Choice;
  cost: number;
  by: Decider;
}

/** A score is `average` + `luck`, less all the others. */
export interface Split {
  average: number;
  luck: number;
  /** The player's own. */
  mistakes: number;
  /** A stand-in's mistakes. */
  standIn: number;
  /** The mistakes from before the player took the seat over. */
  bot: number;
  /** What the last round's play for the win gave up of the mean. */
  forTheWin: number;
  /** What was still to be expected when the match was cut short. */
  unplayed: number;
}

export interface Analysis extends Split {
  score: number;
  decisions: Record<Decider, number>;
  /** The round of the last move before the player took the seat over, if there was one. */
  botUntil: number | null;
  /** The costliest first. */
  slips: Slip[];
  /** In the order in which they were made. */
  throws: (Moment & { luck: number })[];
  /** How often each face was thrown, from 1 to 6. Kept dice do not count again. */
  faces: number[];
}
