// Where all play at once, a phone's table holds one seat's dice: its own until it has written, and
// then those of someone who is still playing. To the screen that looks like taking turns.
import type { Written } from '../../../wire.gen';
import { isTogether } from '../types';
import type { MatchState, TogetherState, WuerfleLink, WuerfleState } from '../types';

type Listener = (state: WuerfleState, resumed: boolean) => void;

const closes = ({ events }: MatchState): boolean => events.some((e) => e.type === 'round_closed');

/** With the same dice, an entry has no event before the round closes. The pen can't wait for it. */
function ownEntry({ you, match }: TogetherState, before: TogetherState): Written[] {
  const { entry, blocks, dice } = match;
  if (you === null || !entry || before.match.entry) return [];
  const earned = (of: typeof blocks): number => of[you].columns[entry.column].bonus;
  const bonus = earned(blocks) - earned(before.match.blocks);
  return [{ type: 'written', seat: you, ...entry, bonus, dice }];
}

export class Following {
  /** The latest state, as the screen is to see it. Unchanged where seats take turns. */
  state: MatchState;

  #link: Pick<WuerfleLink, 'state' | 'subscribe' | 'watch'>;
  #listener: Listener = () => {};
  /** Whom the player last chose to watch. It holds for later rounds too. */
  #favourite: number | null = null;

  constructor(link: Pick<WuerfleLink, 'state' | 'subscribe' | 'watch'>) {
    this.#link = link;
    this.state = link.state as MatchState;
    this.#see(this.state);
  }

  subscribe(listener: Listener): () => void {
    this.#listener = listener;
    return this.#link.subscribe((next, resumed) => {
      const state = next as MatchState;
      if (!next.match) return;
      // Someone else's dice may still be rolling, and must not hold up the next round.
      const back = state.events.some(
        (it) => it.type === 'entry_taken_back' && it.seat === state.you,
      );
      const cutShort = back || (closes(state) && this.state.match.seat !== state.you);
      listener(this.#see(state), resumed || cutShort);
    });
  }

  watch(seat: number): void {
    this.#favourite = seat;
    this.#listener(this.#see({ ...(this.#link.state as MatchState), events: [] }), true);
  }

  #followed({ match }: TogetherState): number | null {
    const playing = [...match.turns.keys()].filter(
      (seat) => match.turns[seat].open?.entry === null,
    );
    const wanted = [this.#favourite, this.state.match.seat, playing[0]];
    return wanted.find((seat) => seat !== null && playing.includes(seat)) ?? null;
  }

  #see(state: MatchState): MatchState {
    const before = this.state;
    if (!isTogether(state) || !isTogether(before)) return (this.state = state);
    const own = state.match.seat !== null || state.table.phase !== 'playing';
    const seat = own ? null : this.#followed(state);
    this.#link.watch?.(seat === null ? [] : [seat]);

    const mover = closes(state) && before.match.seat !== state.you ? null : before.match.seat;
    const events = state.events.filter((event) => !('seat' in event) || event.seat === mover);
    if (state.table.settings.same_dice) events.push(...ownEntry(state, before));
    const turn = seat === null ? null : state.match.turns[seat].open;
    const shown = turn && { seat, dice: turn.dice, kept: turn.kept, throws_left: turn.throws_left };
    return (this.state = { ...state, events, match: { ...state.match, ...shown } });
  }
}
