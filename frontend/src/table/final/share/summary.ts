import { withMinus } from '../../../lib/minus';
import { bestFirst } from '../../../lib/places';
import type { TableState } from '../../../net/link';
import type { Report, Result, Seal } from '../../../wire.gen';
import { days } from '../../season/texts';
import { t } from '../report-texts';

/** All that the picture and the text of a result say. */
export interface Summary {
  title: string;
  subtitle: string;
  rows: { place: number; name: string; seal: Seal; total: string }[];
  more: string;
  awards: { title: string; name: string; detail: string }[];
}

const MOST_ROWS = 9;
const MEDALS = ['🥇', '🥈', '🥉'];

export function summaryOf(
  game: string,
  { code, name, seats }: TableState['table'],
  { places, totals }: Result,
  report?: Report,
): Summary {
  const at = report?.match.ended_at ?? Date.now() / 1000;
  return {
    title: game,
    subtitle: [name ?? (code && report && t.table(code)), days(at, at)].filter(Boolean).join(' · '),
    rows: bestFirst(totals)
      .slice(0, MOST_ROWS)
      .map((seat) => ({ ...seats[seat], place: places[seat], total: withMinus(totals[seat]) })),
    more: seats.length > MOST_ROWS ? t.more(seats.length - MOST_ROWS) : '',
    awards: (report?.awards ?? []).map(({ kind, seat, value }) => ({
      title: t.award[kind],
      name: seats[seat].name,
      detail: t.detail[kind](value),
    })),
  };
}

export function asText({ title, subtitle, rows, more, awards }: Summary): string {
  return [
    `${title} · ${subtitle}`,
    ...rows.map(({ place, name, total }) => `${MEDALS[place - 1] ?? `${place}.`} ${name} ${total}`),
    more,
    ...awards.map(({ title, name, detail }) => `${title}: ${name}, ${detail}`),
  ]
    .filter(Boolean)
    .join('\n');
}
