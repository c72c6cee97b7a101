// The different things that people made of the same dice.
import type { Block, ClosedRound, Logged } from '../../../wire.gen';
import type { Box } from '../types';

export interface Played {
  /** The faces that were kept for the second and the third throw. */
  kept: number[][];
  dice: number[];
  box: Box;
  points: number;
}

export interface Way extends Played {
  seats: number[];
}

const faces = (dice: number[], keep: boolean[]): number[] => dice.filter((_, die) => keep[die]);

/** Of one round's turns, by seat. The best way first. */
export function waysOf(turns: Played[]): Way[] {
  const ways = new Map<string, Way>();
  turns.forEach((turn, seat) => {
    const [kept, dice] = [turn.kept.map((each) => [...each].sort()), [...turn.dice].sort()];
    const key = JSON.stringify([kept, dice, turn.box, turn.points]);
    ways.set(key, { ...turn, kept, dice, seats: [...(ways.get(key)?.seats ?? []), seat] });
  });
  return [...ways.values()].sort((a, b) => b.points - a.points || b.seats.length - a.seats.length);
}

export function playedIn({ turns, rows }: ClosedRound): Played[] {
  return turns.map(({ keeps, dice, box, points }) => {
    let lying = rows?.[0] ?? [];
    const kept = keeps.map((keep, step) => {
      const held = faces(lying, keep);
      lying = lying.map((face, die) => (keep[die] ? face : (rows?.[step + 1][die] ?? 0)));
      return held;
    });
    return { kept, dice, box, points };
  });
}

/** Each round that every seat has played, from a review's log and the final blocks. */
export function roundsIn(log: Logged[], blocks: Block[]): Played[][] {
  const bySeat = blocks.map(({ columns }, seat) => {
    const turns: Played[] = [];
    let kept: number[][] = [];
    for (const { move, dice } of log.filter((logged) => logged.seat === seat)) {
      if (move.kind === 'keep') kept.push(faces(dice, move.kept));
      if (move.kind !== 'write') continue;
      turns.push({ kept, dice, box: move.box, points: columns[move.column].boxes[move.box] ?? 0 });
      kept = [];
    }
    return turns;
  });
  const length = Math.min(...bySeat.map((turns) => turns.length));
  return Array.from({ length }, (_, round) => bySeat.map((turns) => turns[round]));
}
