// What this device is asked to say yes or no to: requests for a seat, and whoever is at the door.
import { texts } from '../../../lib/language.svelte';
import type { TableState } from '../../../net/link';
import type { Claimant, Knocker, Seal } from '../../../wire.gen';
import { isHost, isolated, isOwner, seatInUse } from '../../core/roles';

export interface Question {
  type: 'answer_seat' | 'admit';
  /** Who asks. */
  player: string;
  text: string;
  warning?: string;
  /** What a big screen shows while it waits. */
  seal?: Seal;
  /** Others are asked too, and have the say: this device lets the person in or leaves it to them. */
  optional?: boolean;
}

const t = texts({
  en: {
    may: (name: string, bot: string) => `May ${name} take over from ${bot}?`,
    knocks: (name: string) => `${name} is knocking. Let them in?`,
    screen: 'A big screen is knocking. Let it in?',
    you: (device: string) => `Is that you, on another device${device}?`,
    claims: (name: string, device: string) => `A new device${device} says it is ${name}. Is it?`,
    removed: 'Removed earlier:',
  },
  de: {
    may: (name, bot) => `Darf ${name} für ${bot} übernehmen?`,
    knocks: (name) => `${name} klopft an. Hereinlassen?`,
    screen: 'Ein Bildschirm klopft an. Hereinlassen?',
    you: (device) => `Bist du das, auf einem anderen Gerät${device}?`,
    claims: (name, device) => `Ein neues Gerät${device} will ${name} sein. Stimmt das?`,
    removed: 'Zuvor entfernt:',
  },
});

function forSeats(state: TableState): Question[] {
  const { phase, seats, watchers } = state.table;
  if (!isHost(state) || phase !== 'playing') return [];
  return watchers.flatMap(({ id, name, asks_for }) => {
    const bot = seats.find((seat) => seat.id === asks_for);
    return bot ? { type: 'answer_seat', player: id, text: t.may(isolated(name), bot.name) } : [];
  });
}

function words(asker: Knocker | Claimant, { me }: TableState): string {
  if (!('player' in asker)) return asker.screen ? t.screen : t.knocks(isolated(asker.name));
  const device = asker.device && ` (${asker.device})`;
  return asker.player === me ? t.you(device) : t.claims(isolated(asker.name), device);
}

function atTheDoor(state: TableState): Question[] {
  const { table, me } = state;
  const decides = isOwner(state) || isHost(state);
  const knocks = decides || (me !== null && table.door === 'link') ? table.knocking : [];
  const claims = table.claiming.filter(
    ({ player }) => player === me || (isOwner(state) && !seatInUse(state, player)),
  );
  return [...knocks, ...claims]
    .sort((a, b) => a.since - b.since)
    .map((asker) => ({
      type: 'admit',
      player: asker.id,
      text: words(asker, state),
      warning: asker.removed ? t.removed : undefined,
      seal: asker.screen ? asker.seal : undefined,
      optional: !decides && knocks.includes(asker),
    }));
}

/** In the order in which they are asked. The one that is `shown` stays first until it is settled. */
export function questionsFor(state: TableState, shown?: string): Question[] {
  const all = [...forSeats(state), ...atTheDoor(state)];
  return [...all.filter((it) => it.player === shown), ...all.filter((it) => it.player !== shown)];
}
