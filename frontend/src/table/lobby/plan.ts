// What the gold button would start, in words.
import { language, texts } from '../../lib/language.svelte';
import type { Settings, TableView } from '../../wire.gen';
import type { GameEntry } from '../core/game';
import { isolated, rankNames } from '../core/roles';

export const t = texts({
  en: {
    rules: 'House rules',
    players: (count: number) => (count === 1 ? '1 player' : `${count} players`),
    withBots: (count: number) => (count === 1 ? 'with a bot' : `with ${count} bots`),
    more: (count: number) => `${count} more`,
    uncounted: 'This match doesn’t count',
    clock: (seconds: number) => `${seconds} s a move`,
    brisk: 'Brisk',
    hints: 'Hints',
  },
  de: {
    rules: 'Hausregeln',
    players: (count) => (count === 1 ? '1 Person' : `${count} Leute`),
    withBots: (count) => (count === 1 ? 'mit einem Bot' : `mit ${count} Bots`),
    more: (count) => `${count} weitere`,
    uncounted: 'Diese Partie zählt nicht',
    clock: (seconds) => `${seconds} s pro Zug`,
    brisk: 'Flott',
    hints: 'Tipps',
  },
});

const MOST_NAMED = 3;

/** The settings of the next match, with what the table would choose by itself. */
export function nextSettings(table: TableView): Settings {
  return table.lineup?.settings ?? table.settings;
}

/** A long match is not known to the minute. */
export function minutesOf(seconds: number): number {
  const step = seconds > 30 * 60 ? 5 : 1;
  return Math.max(1, Math.round(seconds / 60 / step) * step);
}

function botsOf({ seats, lineup }: TableView): number {
  return seats.filter(({ id, bot }) => bot && lineup?.seats.includes(id)).length;
}

/** "9 players · 10 min". A match in the page has no line-up, and so no such words. */
export function sizeOf(table: TableView): string {
  if (!table.lineup) return '';
  const people = table.lineup.seats.length - botsOf(table);
  return `${t.players(people)} · ${minutesOf(table.lineup.seconds)} min`;
}

/** "In groups, with a bot". */
export function modeOf(table: TableView, game: GameEntry): string {
  const bots = botsOf(table) + (table.lineup?.bots ?? 0);
  const mode = game.mode(nextSettings(table));
  return bots ? `${mode}, ${t.withBots(bots)}` : mode;
}

/** What differs from the usual, apart from the time. */
export function differences(table: TableView, game: GameEntry): string[] {
  const settings = nextSettings(table);
  const { counts, clock, tempo, bot_rank, hints } = settings;
  return [
    !counts && t.uncounted,
    ...game.differences(settings, table.chosen),
    clock && t.clock(clock),
    tempo === 'brisk' && t.brisk,
    bot_rank !== 'journeyman' && `Bots: ${rankNames[bot_rank]}`,
    hints && t.hints,
  ].filter((it) => typeof it === 'string');
}

/** "Ada, Ben and 4 more". */
export function fewNames(people: { name: string }[]): string {
  const named = people.length > MOST_NAMED ? people.slice(0, MOST_NAMED - 1) : people;
  const parts = named.map(({ name }) => isolated(name));
  if (named !== people) parts.push(t.more(people.length - named.length));
  return new Intl.ListFormat(language.current).format(parts);
}
