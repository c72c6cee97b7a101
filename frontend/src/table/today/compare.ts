// One's finished attempt beside the others' and the master's.
import type { RoundScore, Seal, Today } from '../../wire.gen';

export interface Entry {
  /** Null for the master, whose total is par. */
  id: string | null;
  name: string;
  seal: Seal | null;
  total: number;
  place: number | null;
  rounds: RoundScore[];
}

/** Those whose scores are known, the best first. Par comes after whoever has reached it. */
export function entriesOf({ players, par, par_rounds }: Today): Entry[] {
  const known = players.flatMap<Entry>(({ total, rounds, ...player }) =>
    total === null ? [] : { ...player, total, rounds: rounds ?? [] },
  );
  if (par !== null)
    known.push({
      id: null,
      name: '',
      seal: null,
      total: par,
      place: null,
      rounds: par_rounds ?? [],
    });
  return known.sort((a, b) => b.total - a.total);
}

export interface Turning {
  /** An index into `rounds`. */
  index: number;
  rival: Entry;
  /** What the round gained on the rival, or with a minus lost. */
  lead: number;
}

/** Where it was won or lost: against the best of the others, or the master if there are none. */
export function turningRound(entries: Entry[], mine: Entry): Turning | null {
  const others = entries.filter((entry) => entry !== mine);
  const rival = others.find(({ id }) => id !== null) ?? others[0];
  if (!rival) return null;
  const leads = mine.rounds.map(({ points }, at) => points - (rival.rounds[at]?.points ?? points));
  const lead = mine.total >= rival.total ? Math.max(0, ...leads) : Math.min(0, ...leads);
  return lead ? { index: leads.indexOf(lead), rival, lead } : null;
}
