import { texts } from '../../lib/language.svelte';
import type { PersonView } from '../../wire.gen';
import type { TableState } from '../../net/link';

export const rankNames = texts({
  en: { apprentice: 'Apprentice', journeyman: 'Journeyman', master: 'Master' },
  de: { apprentice: 'Lehrling', journeyman: 'Geselle', master: 'Meister' },
});

export function isHost({ me, table }: TableState): boolean {
  return me !== null && me === table.host_id;
}

export function isOwner({ me, table }: TableState): boolean {
  return me !== null && me === table.owner_id;
}

function personWith(id: string | null, { table }: TableState): PersonView | undefined {
  return [...table.seats, ...table.watchers].find((person) => person.id === id);
}

export function myself(state: TableState): PersonView | undefined {
  return personWith(state.me, state);
}

export function hostName(state: TableState): string | null {
  const host = personWith(state.table.host_id, state);
  return host ? isolated(host.name) : null;
}

/** Keeps a right-to-left name from turning the sentence round it. */
export function isolated(name: string): string {
  return `\u2068${name}\u2069`;
}
