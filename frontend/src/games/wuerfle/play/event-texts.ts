// What is said of each event of a match, once it has been shown.
import type { EventTexts } from '../../../table/core/event-texts';
import { notice } from '../../../ui/toast.svelte';
import type { StoodIn, Thrown, WuerfleEvent, Written } from '../../../wire.gen';
import { boxNames } from '../boxes';
import { isTogether, type MatchState, type WuerfleLink } from '../types';
import { t } from './texts';

export function entryText({ points, extra, bonus }: Written): string {
  const parts = [points || t.crossedOut, extra && t.extra(extra), bonus && t.bonus(bonus)];
  return parts.filter(Boolean).join(', ');
}

export const stoodIn = ({ events }: MatchState): boolean =>
  events.some((event) => event.type === 'stood_in');

/** Who made this state's move for a seat: its player, or their stand-in. */
export function moverOf(state: MatchState, seat: number): string {
  const { name } = state.table.seats[seat];
  return stoodIn(state) ? t.standIn(name) : name;
}

export const EVENT_TEXTS: EventTexts<WuerfleEvent | Thrown | StoodIn, MatchState> = {
  thrown: ({ seat }, state) => t.threw(moverOf(state, seat), state.match.dice.join(', ')),
  kept: { silent: 'It can be undone, and comes with each tap. The rings and the key S tell it.' },
  written: (written, state) =>
    `${moverOf(state, written.seat)}: ${boxNames[written.box]}, ${entryText(written)}.`,
  entry_taken_back: { silent: '`noticeTakingBack` shows it to everyone, and has it read out.' },
  round_closed({ round }, state) {
    const turn = isTogether(state) && state.you !== null && state.match.closed?.turns[state.you];
    return turn ? t.roundOver(round, turn.place) : null;
  },
  stood_in: { silent: 'The throw or the entry that it comes with names the stand-in.' },
};

/** Whoever's dice a screen follows. Returns the way to stop. */
export function noticeTakingBack(link: WuerfleLink): () => void {
  return link.subscribe(({ events, table, you }) => {
    for (const event of events.filter((it) => it.type === 'entry_taken_back')) {
      notice(event.seat === you ? t.youTookBack : t.tookBack(table.seats[event.seat].name));
    }
  });
}
