// A solo match as it is stored.
import type { Format } from '../../../lib/versioned';
import { newId } from '../../../net/id';
import type { WuerfleMove, WuerfleSettings } from '../../../wire.gen';
import type { Rank } from '../twin/bots';
import * as rules from '../twin/match';
import { BOXES } from '../twin/scoring';
import { VARIANTS } from '../variants';
import { BOTS } from './seats';
import { KEY } from './waiting';

export interface Setup {
  bots: number;
  /** For each of `BOTS`, its own rank, or null for that of the settings. */
  ranks: (Rank | null)[];
  settings: WuerfleSettings;
}

export interface Logged {
  seat: number;
  /** Without a throw's flick. */
  move: WuerfleMove;
  /** All five: as a throw left them, or as they lay for a keep or an entry. */
  dice: readonly number[];
  /** The clock ran out, so the player did not choose this move. */
  stood_in?: true;
}

export interface Save extends Setup {
  id: string;
  phase: 'playing' | 'finished';
  match: rules.Match;
  /** Every move so far. Play goes on from `match`, so a change of the rules breaks no save. */
  log: Logged[];
}

export const RANKS: Rank[] = ['apprentice', 'journeyman', 'master'];

export const FIRST_SETUP: Setup = {
  bots: 0,
  ranks: BOTS.map(() => null),
  settings: {
    clock: null,
    bot_rank: 'journeyman',
    hints: false,
    tempo: 'normal',
    games: 1,
    variant: 'championship',
    any_column: false,
  },
};

export function newSave({ bots, ranks, settings }: Setup): Save {
  const match = rules.start(settings, bots + 1).state;
  return { id: newId(), bots, ranks, settings, phase: 'playing', match, log: [] };
}

/** The rank that moves for a seat. For the player's, that is the stand-in's. */
export function rankOf({ ranks, settings }: Setup, seat: number): Rank {
  return ranks[seat - 1] ?? settings.bot_rank;
}

/** As on the server: what a tempo leaves of bots' pauses and of animations. */
export function tempoFactor({ settings }: Setup): number {
  return settings.tempo === 'brisk' ? 0.6 : 1;
}

export function phaseOf(match: rules.Match): Save['phase'] {
  return rules.awaited(match).length ? 'playing' : 'finished';
}

const within = (n: number, least: number, most = Infinity) =>
  Number.isInteger(n) && n >= least && n <= most;
const areDice = (dice: readonly number[]) =>
  Array.isArray(dice) && dice.length === 5 && dice.every((face) => within(face, 1, 6));
const isBoolean = (value: unknown) => typeof value === 'boolean';

function isSetup({ bots, ranks, settings }: Setup): boolean {
  return (
    within(bots, 0, BOTS.length) &&
    within(settings.games, 1, 6) &&
    [null, 25, 60].includes(settings.clock) &&
    [settings.bot_rank, ...ranks.filter((rank) => rank !== null)].every((rank) =>
      RANKS.includes(rank),
    ) &&
    isBoolean(settings.hints) &&
    VARIANTS.includes(settings.variant) &&
    isBoolean(settings.any_column)
  );
}

function isSheet({ boxes, extra }: rules.Sheet): boolean {
  const entries = Object.entries(boxes);
  return (
    within(extra, 0) &&
    entries.every(([box, points]) => BOXES.some((b) => b === box) && within(points, 0, 50))
  );
}

function isMatch(match: rules.Match, { bots, settings }: Setup): boolean {
  const { blocks, dice, kept, throws_left } = match;
  const sheets = blocks.flat();
  return (
    match.variant === settings.variant &&
    match.any_column === settings.any_column &&
    isBoolean(match.stopped) &&
    blocks.length === bots + 1 &&
    blocks.every((block) => block.length === settings.games) &&
    sheets.every(isSheet) &&
    match.turns_done === sheets.flatMap((sheet) => Object.keys(sheet.boxes)).length &&
    kept.length === 5 &&
    kept.every(isBoolean) &&
    (throws_left === 3
      ? dice.length === 0 && !kept.includes(true)
      : within(throws_left, 0, 2) && areDice(dice))
  );
}

export const FORMAT: Format<Save> = {
  key: KEY,
  upgrades: [
    (old) => ({
      ...old,
      ranks: FIRST_SETUP.ranks,
      settings: { hints: false, ...Object(old.settings) },
    }),
  ],
  isWhole: (save) =>
    typeof save.id === 'string' &&
    isSetup(save) &&
    isMatch(save.match, save) &&
    save.phase === phaseOf(save.match) &&
    save.log.every(
      ({ seat, move, dice }) =>
        within(seat, 0, save.bots) &&
        ['throw', 'keep', 'write'].includes(move.kind) &&
        areDice(dice),
    ),
};
