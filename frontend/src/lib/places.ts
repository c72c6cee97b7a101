/** Each seat's place; equal scores share one (1, 1, 3). */
export const places = (scores: readonly number[]): number[] =>
  scores.map((score) => 1 + scores.filter((other) => other > score).length);

/** The seats from the highest score down. Equal ones stay in their order. */
export const bestFirst = (scores: readonly number[]): number[] =>
  [...scores.keys()].sort((a, b) => scores[b] - scores[a]);
