// What is worth saying about a round that has closed.
import { isolated } from '../../../table/core/roles';
import type { ClosedRound, ClosedTurn } from '../../../wire.gen';
import { listedBriefly, t } from './texts';

type Earned = Pick<ClosedTurn, 'points' | 'extra' | 'bonus'>;

export const gain = ({ points, extra, bonus }: Earned): number => points + extra + bonus;
export const isFiveAlike = (dice: number[]): boolean => new Set(dice).size === 1;

/** The most remarkable first, and never none. `you` is the reader's seat. */
export function headlines(
  { turns }: ClosedRound,
  seats: { name: string }[],
  you: number | null,
): string[] {
  const all = [...turns.keys()];
  function names(some: number[], yourself = t.whomYou): string {
    const sorted = [...some].sort((a, b) => Number(b === you) - Number(a === you));
    const said = sorted.map((seat) => (seat === you ? yourself : isolated(seats[seat].name)));
    return listedBriefly(said);
  }
  const passedBy = (seat: number): number[] =>
    all.filter(
      (other) =>
        turns[other].place_before < turns[seat].place_before &&
        turns[other].place > turns[seat].place,
    );

  const lines = [];
  const lucky = all.filter((seat) => isFiveAlike(turns[seat].dice));
  if (lucky.length) lines.push(t.fiveAlike(names(lucky)));

  const climbers = all.filter((seat) => passedBy(seat).length);
  const leader = climbers.find((seat) => turns[seat].place === 1);
  if (leader !== undefined) {
    const former = passedBy(leader).filter((seat) => turns[seat].place_before === 1);
    const from = names(former, t.fromYou);
    if (former.length)
      lines.push(leader === you ? t.youLead(from) : t.leads(names([leader]), from));
  }
  const weight = (seat: number): number => (seat === you ? Infinity : passedBy(seat).length);
  const [climber] = climbers
    .filter((seat) => seat !== leader)
    .sort((a, b) => weight(b) - weight(a));
  if (climber !== undefined) {
    const whom = names(passedBy(climber));
    lines.push(climber === you ? t.youOvertake(whom) : t.overtakes(names([climber]), whom));
  }

  const most = Math.max(...turns.map(gain));
  const best = all.filter((seat) => gain(turns[seat]) === most);
  return [...lines, t.best(names(best), most)];
}

/** At most so many seats, by place: the reader, the leader, and those who scored most. */
export function noteworthy({ turns }: ClosedRound, you: number | null, most: number): number[] {
  const claim = (seat: number): number =>
    gain(turns[seat]) + 2000 * Number(seat === you) + 1000 * Number(turns[seat].place === 1);
  return [...turns.keys()]
    .sort((a, b) => claim(b) - claim(a))
    .slice(0, most)
    .sort((a, b) => turns[a].place - turns[b].place || a - b);
}
