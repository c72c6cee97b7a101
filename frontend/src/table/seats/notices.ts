// Tells the whole table when a seat changes hands.
import { untrack } from 'svelte';
import { texts } from '../../lib/language.svelte';
import { justArrived } from '../../net/transfer';
import { identity } from '../../player/identity.svelte';
import { toast } from '../../ui/toast.svelte';
import type { TableEvent } from '../../wire.gen';
import type { Link, TableState } from '../link';
import { isolated } from '../roles';
import { person } from './people';

const t = texts({
  en: {
    took: (name: string, bot: string) => `${name} takes over from ${bot}.`,
    youTook: (bot: string) => `You’re in! You take over from ${bot}.`,
    declined: 'No seat this time. You can keep watching.',
    given: (name: string, as: string) =>
      `The host gave ${name}’s place to the person who joined as ${as}.`,
    youGot: (name: string) => `The host gave you your place back. You’re ${name} again.`,
    moved: (name: string) => `${name} moved to another device.`,
    arrived: (name: string) => `Hello ${name}, your place is on this device now.`,
  },
  de: {
    took: (name, bot) => `${name} übernimmt für ${bot}.`,
    youTook: (bot) => `Du bist dabei! Du übernimmst für ${bot}.`,
    declined: 'Diesmal klappt es nicht. Du kannst weiter zuschauen.',
    given: (name, as) =>
      `Die Tischleitung hat den Platz von ${name} der Person gegeben, die als ${as} dazukam.`,
    youGot: (name) =>
      `Die Tischleitung hat dir deinen Platz zurückgegeben. Du bist wieder ${name}.`,
    moved: (name) => `${name} hat das Gerät gewechselt.`,
    arrived: (name) => `Hallo ${name}, dein Platz ist jetzt auf diesem Gerät.`,
  },
});

function notice(event: TableEvent, state: TableState): string | null {
  if (!('player' in event)) return null;
  const mine = event.player === state.me;
  const name = isolated(person(state, event.player)?.name ?? '');
  switch (event.type) {
    case 'seat_taken':
      return mine ? t.youTook(event.bot_name) : t.took(name, event.bot_name);
    case 'seat_declined':
      return mine ? t.declined : null;
    case 'seat_given':
      return mine ? t.youGot(name) : t.given(name, isolated(event.joined_as));
    case 'transferred':
      return t.moved(name);
    default:
      return null;
  }
}

/** The device goes by its place's name and seal from now on. */
function takeOn(state: TableState): string | undefined {
  const me = person(state, state.me);
  if (me) identity.remember({ name: me.name, seal: me.seal });
  return me?.name;
}

/** Returns the way to stop. */
export function tellOfSeats(link: Link): () => void {
  untrack(() => {
    const name = link.state.me && justArrived(link.state.table.code) && takeOn(link.state);
    if (name) toast(t.arrived(isolated(name)));
  });
  return link.subscribe((state) => {
    // Whoever has just lost their place gets a whole page about it.
    if (state.token_lost) return;
    for (const event of state.events) {
      if (event.type === 'seat_given' && event.player === state.me) takeOn(state);
      const text = notice(event, state);
      if (text) toast(text);
    }
  });
}
