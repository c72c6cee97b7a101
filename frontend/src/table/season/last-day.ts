// A file of its own, so that a lobby can ask without loading the season's texts.
import { daysBetween, nameOfDay } from '../../lib/dates';
import type { TableState } from '../../net/link';

/** The season's last day in words, once that is less than a week away. */
export function lastDayOf({ season_ends_on: last, today }: TableState['table']): string | null {
  return last && today && daysBetween(today.day, last) < 7 ? nameOfDay(last, today.day) : null;
}
