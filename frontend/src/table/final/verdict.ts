// What a result is worth: whom it crowns, and what to say if it crowns nobody.
import type { TableState } from '../../net/link';
import type { Result } from '../../wire.gen';
import { t } from './report-texts';

/** Null if the match has winners. */
export function whyUncrowned({ cut_short, counts, uncontested }: Result): string | null {
  if (cut_short) return t.cutShort;
  return !counts ? t.justForFun : uncontested ? t.noRival : null;
}

/** Someone who made no move gets neither the credit nor the blame for their seat. */
export function nameAt({ seats }: TableState['table'], result: Result, seat: number): string {
  const { name } = seats[seat];
  return result.absent.includes(seat) ? t.standIn(name) : name;
}
