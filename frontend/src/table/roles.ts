import { texts } from '../lib/language.svelte';
import type { TableState } from './link';

export const rankNames = texts({
  en: { apprentice: 'Apprentice', journeyman: 'Journeyman', master: 'Master' },
  de: { apprentice: 'Lehrling', journeyman: 'Geselle', master: 'Meister' },
});

export function isHost({ you, table }: TableState): boolean {
  return you !== null && you === table.host;
}

export function hostName({ table }: TableState): string | null {
  return table.host === null ? null : isolated(table.seats[table.host].name);
}

/** Keeps a right-to-left name from turning the sentence round it. */
export function isolated(name: string): string {
  return `\u2068${name}\u2069`;
}
