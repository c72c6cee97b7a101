// What is at stake in a monthly season's last week.
import type { Season } from '../../wire.gen';
import { isolated } from '../core/roles';
import { listed } from '../final/awards';
import { t } from './texts';

/** Who would be crowned now and by what margin, and what that means for the reader. */
export function stakeOf({ players, matches_to_qualify }: Season, me: string | null) {
  const running = players.filter(({ qualified, bot, rank }) => qualified && !bot && rank);
  const leaders = running.filter(({ rank }) => rank === running[0].rank);
  const [first, second] = running;
  const mine = players.find(({ id }) => id === me);
  const names = listed(leaders.map(({ name }) => isolated(name)));
  const margin = second ? first.rating - second.rating : 0;
  const lead = leaders.length > 1 ? t.tied(names) : first ? t.leads(names, margin) : t.open;
  if (!mine || leaders.includes(mine)) return { lead, own: null };
  const own = mine.qualified ? t.behind(first.rating - mine.rating) : t.needs(matches_to_qualify);
  return { lead, own };
}
