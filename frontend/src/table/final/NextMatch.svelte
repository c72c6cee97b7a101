<script lang="ts">
  // Who is in for the next match, and the ways to change that.
  import { language, texts } from '../../lib/language.svelte';
  import type { PersonView } from '../../wire.gen';
  import type { Link } from '../link';
  import Between from '../lobby/Between.svelte';
  import { isolated, myself } from '../roles';
  import { Sender } from '../sender.svelte';

  let { link, onseason }: { link: Link; onseason: () => void } = $props();

  const t = texts({
    en: {
      title: 'Next match',
      playing: 'Playing:',
      resting: 'Sitting out:',
      sitOut: 'Sit this one out',
      sit: 'Count me in',
    },
    de: {
      title: 'Nächste Partie',
      playing: 'Dabei:',
      resting: 'Nicht dabei:',
      sitOut: 'Ich setze aus',
      sit: 'Ich bin dabei',
    },
  });

  const id = $props.id();
  const table = $derived(link.state.table);
  const me = $derived(myself(link.state));
  const playing = $derived([
    ...table.seats.filter((seat) => seat.plays_next && !seat.absent),
    ...table.watchers.filter((watcher) => watcher.plays_next && watcher.online),
  ]);
  const resting = $derived(
    [...table.seats.filter((seat) => !seat.bot), ...table.watchers].filter(
      (person) => !playing.includes(person),
    ),
  );
  const sender = new Sender();

  function names(people: PersonView[]): string {
    return new Intl.ListFormat(language.current).format(people.map(({ name }) => isolated(name)));
  }

  // Never disabled, which would cost it the keyboard's focus.
  function toggle(): void {
    if (!sender.busy) void sender.send(link, { type: me?.plays_next ? 'sit_out' : 'sit' });
  }
</script>

<section aria-labelledby={id}>
  <header>
    <h2 {id}>{t.title}</h2>
    {#if me}<button onclick={toggle}>{me.plays_next ? t.sitOut : t.sit}</button>{/if}
  </header>
  <div aria-live="polite">
    {#if playing.length}<p><span>{t.playing}</span> {names(playing)}</p>{/if}
    {#if resting.length}<p class="resting">{t.resting} {names(resting)}</p>{/if}
  </div>
  <Between {link} {onseason} />
</section>

<style>
  section {
    max-width: 440px;
    margin: 0 auto 20px;
    padding: 4px 12px 12px;
    border: 1px solid var(--gold-deep);
    border-radius: 20px;
    background: var(--table);
  }
  header {
    display: flex;
    align-items: center;
    justify-content: space-between;
  }
  h2 {
    padding-left: 4px;
    font-size: 1.25rem;
  }
  button {
    min-height: var(--tap);
    padding-inline: 4px;
    border-radius: 8px;
    color: var(--gold);
    font-size: 0.9375rem;
    font-weight: 650;
  }
  div {
    margin: 0 4px 12px;
    font-size: 0.9375rem;
    overflow-wrap: anywhere;
  }
  span,
  .resting {
    color: var(--text-soft);
  }
</style>
