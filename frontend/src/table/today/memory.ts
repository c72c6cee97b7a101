// What has happened at the table, in the few words that the lobby's card has room for.
import { nameOfDay } from '../../lib/dates';
import type { LastDay, Today } from '../../wire.gen';
import { isolated } from '../core/roles';
import { t } from './texts';

export function headingOf({ day }: LastDay, today: string): string {
  const name = nameOfDay(day, today);
  return name[0].toUpperCase() + name.slice(1);
}

function outcome({ players }: LastDay, me: string | null): string[] {
  const mine = players.find(({ id }) => id === me);
  const winners = players.filter(({ place, finished }) => finished && place === 1);
  if (!winners.length) return [t.unfinished];
  const [name, won] = [isolated(winners[0].name), mine && winners.includes(mine)];
  if (players.length === 1) return [mine ? t.youAlone : t.alone(name)];
  if (won && winners.length === 1) return [t.youWon];
  const first = winners.length > 1 ? t.shared(winners.length) : t.won(name);
  return mine ? [first, t.yourPlace(mine.place)] : [first];
}

/** "Yesterday: Ada won, you 3rd". */
export function lastTime({ last_day: last, day }: Today, me: string | null): string | null {
  return last && `${headingOf(last, day)}: ${outcome(last, me).join(', ')}`;
}

/** "Ben, Cem played · 4-day run". Whoever is done reads their own place instead of the names. */
export function thisTime({ players, run }: Today, me: string | null): string | null {
  const done = players.filter(({ status }) => status === 'done');
  const place = done.find(({ id }) => id === me)?.place;
  const names = done.map(({ name }) => isolated(name));
  const own = place && (done.length > 1 ? t.place(place, done.length) : t.youDone);
  const parts = [own || (names.length && t.played(names)), run > 1 && t.run(run)];
  return parts.filter(Boolean).join(' · ') || null;
}
