/** What is struck on a medal: a path in a square from -14 to 14, filled by the even-odd rule. */
export interface Emblem {
  path: string;
  /** The path is struck once for each of these transforms. */
  copies?: string[];
  numeral?: string;
}

export interface Steps {
  done: number;
  of: number;
}

/** An achievement as it stands, in the current language. */
export interface Medal<Id extends string = string> {
  id: Id;
  name: string;
  description: string;
  earned: boolean;
  /** For one that is counted up. */
  steps: Steps | null;
  /** The look that it unlocks. */
  reward: string;
  emblem: Emblem;
  ribbon: 'red' | 'green' | 'blue';
}
