<script lang="ts">
  // A member's devices, and the ways to another.
  import { days } from '../../../lib/dates';
  import { language, texts } from '../../../lib/language.svelte';
  import type { Link } from '../../../net/link';
  import Icon from '../../../ui/Icon.svelte';
  import Sheet from '../../../ui/Sheet.svelte';
  import { sends } from '../../core/send';
  import { fetchMe } from './fetch';
  import { fetched } from './fetched.svelte';
  import Ticket from './Ticket.svelte';
  import './members.css';

  let { link }: { link: Link } = $props();

  const t = texts({
    en: {
      add: 'Add a device',
      addHow: 'You’re the same person on both, such as your phone and your laptop.',
      move: 'Move to another device',
      moveHow: 'This one is signed out then.',
      list: 'Signed in',
      unnamed: 'A device',
      here: 'this device',
      since: (day: string) => `since ${day}`,
      signOut: 'Sign out',
    },
    de: {
      add: 'Gerät hinzufügen',
      addHow: 'Du bist auf beiden dieselbe Person, etwa am Handy und am Laptop.',
      move: 'Auf ein anderes Gerät umziehen',
      moveHow: 'Dieses hier wird dann abgemeldet.',
      list: 'Angemeldet',
      unnamed: 'Ein Gerät',
      here: 'dieses Gerät',
      since: (day) => `seit ${day}`,
      signOut: 'Abmelden',
    },
  });

  const table = $derived(link.state.table);
  const me = fetched(
    () => `${table.revision} ${link.online}`,
    () => fetchMe(table.code),
  );
  const devices = $derived(me()?.value?.devices ?? []);
  let way = $state<'add' | 'move' | null>(null);
  const count = $derived(devices.length);

  const day = (at: number): string => days(at, at, table.time_zone);

  // The ticket has done its work.
  let known = 0;
  $effect(() => {
    if (known && count > known) way = null;
    known = count;
  });
</script>

<div class="stack">
  <button class="button" onclick={() => (way = 'add')}>
    <Icon name="plus" size={20} />{t.add}
  </button>
  <p class="aside">{t.addHow}</p>
  <button class="button" onclick={() => (way = 'move')}>
    <Icon name="swap" size={20} />{t.move}
  </button>
  <p class="aside">{t.moveHow}</p>
  <h3>{t.list}</h3>
  <ul aria-label={t.list}>
    {#each devices as device (device.id)}
      {const label = $derived(device.label || t.unnamed)}
      <li class="entry">
        <Icon name="phone" />
        <span>
          {label}<small>
            {device.this ? t.here : device.since ? t.since(day(device.since)) : ''}
          </small>
        </span>
        {#if !device.this}
          <button
            class="button"
            aria-label="{t.signOut}: {label}"
            {@attach sends(link, { type: 'sign_out', device: device.id })}
          >
            {t.signOut}
          </button>
        {/if}
      </li>
    {/each}
  </ul>
  {#if me()?.problem}<p class="fault" role="alert">{me()?.problem?.text[language.current]}</p>{/if}
</div>

{#if way}
  <Sheet title={t[way]} onclose={() => (way = null)}><Ticket {link} keep={way === 'add'} /></Sheet>
{/if}
