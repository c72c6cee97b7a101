import { language } from '../../lib/language.svelte';
import type { Finisher, Report } from '../../wire.gen';
import { t } from './report-texts';

export interface SharedAward {
  title: string;
  detail: string;
  winners: Finisher[];
  names: string;
}

const MOST_NAMED = 3;

/** "Ada and Ben", or of many "Ada, Ben and 4 more". */
export function listed(names: readonly string[]): string {
  const named = names.length > MOST_NAMED ? names.slice(0, MOST_NAMED - 1) : names;
  const rest = names.length - named.length;
  if (rest) return `${named.join(', ')} ${t.more(rest)}`;
  return new Intl.ListFormat(language.current).format(names);
}

/** The server lists a shared award once for each winner. */
export function awardsOf({ awards, match }: Report): SharedAward[] {
  return [...new Set(awards.map(({ kind }) => kind))].map((kind) => {
    const shared = awards.filter((award) => award.kind === kind);
    const winners = shared.map(({ seat }) => match.seats[seat]);
    const values = new Set(shared.map(({ value }) => value));
    return {
      title: t.award[kind],
      detail: [...values].map(t.detail[kind]).join(' · '),
      winners,
      names: listed(winners.map(({ name }) => name)),
    };
  });
}
