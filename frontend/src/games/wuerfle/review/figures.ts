// From an analysis to the numbers on the screen.
import { sum } from '../twin/scoring';
import type { Analysis, Decider, Slip, Split } from './types';

const SIGNS = { luck: 1, mistakes: -1, standIn: -1, bot: -1, forTheWin: -1, unplayed: -1 };

export const slipsOf = ({ slips }: Analysis, by: Decider): Slip[] =>
  slips.filter((slip) => slip.by === by);

/** The parts in tenths of a point, each with its sign, rounded so that they still make the score. */
export function inTenths(split: Split & { score: number }): Split {
  // The average is everyone's, so it never takes up a tenth that is left over.
  const average = Math.round(10 * split.average);
  const parts = (Object.keys(SIGNS) as (keyof typeof SIGNS)[]).map((name) => {
    const exact = 10 * SIGNS[name] * split[name];
    return { name, exact, shown: Math.round(exact) || 0 };
  });
  const left = 10 * split.score - average - sum(parts.map((part) => part.shown));
  const way = Math.sign(left);
  const nearest = parts
    .filter((part) => part.exact || part.name === 'luck')
    .sort((a, b) => way * (b.exact - b.shown - (a.exact - a.shown)));
  for (const part of nearest.slice(0, Math.abs(left))) part.shown += way;
  const shown = Object.fromEntries(parts.map((part) => [part.name, part.shown]));
  return { ...SIGNS, ...shown, average };
}

/** Luck and each one's mistakes so far, in points won or lost: at the start, and after each round. */
export function course(analysis: Analysis): Record<'luck' | Decider, number[]> {
  const { throws } = analysis;
  const length = (throws.at(-1)?.round ?? -1) + 2;
  const running = <T extends { round: number }>(all: T[], points: (one: T) => number) =>
    Array.from({ length }, (_, done) => sum(all.filter((one) => one.round < done).map(points)));
  const lost = (by: Decider) => running(slipsOf(analysis, by), (slip) => -slip.cost);
  return {
    luck: running(throws, (thrown) => thrown.luck),
    player: lost('player'),
    standIn: lost('standIn'),
    bot: lost('bot'),
  };
}
