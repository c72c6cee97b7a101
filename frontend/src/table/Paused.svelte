<script lang="ts">
  // A match put aside: the lamp is turned low, and the scores wait.
  import { untrack } from 'svelte';
  import { texts } from '../lib/language.svelte';
  import { withMinus } from '../lib/minus';
  import Icon from '../ui/Icon.svelte';
  import LampScene from '../ui/LampScene.svelte';
  import type { Link } from './link';
  import { hostName, isHost } from './roles';
  import Screen from './Screen.svelte';
  import SeatBadge from './SeatBadge.svelte';
  import { Sender } from './sender.svelte';

  let { link, big = false }: { link: Link; big?: boolean } = $props();

  const t = texts({
    en: {
      title: 'The match is paused',
      motto: 'See you tomorrow!',
      back: 'Welcome back!',
      kept: 'Everything stays as it is. The same link brings you back.',
      scores: 'Scores so far',
      here: 'Here',
      away: 'Not here',
      resume: 'Resume the match',
      waiting: (host: string) => `It goes on when ${host} says so.`,
      noHost: 'It goes on when the host says so.',
    },
    de: {
      title: 'Die Partie ruht',
      motto: 'Bis morgen!',
      back: 'Schön, dass du da bist!',
      kept: 'Alles bleibt liegen. Mit demselben Link seid ihr wieder da.',
      scores: 'Zwischenstand',
      here: 'Da',
      away: 'Nicht da',
      resume: 'Partie fortsetzen',
      waiting: (host) => `Es geht weiter, wenn ${host} es sagt.`,
      noHost: 'Es geht weiter, wenn die Tischleitung es sagt.',
    },
  });

  const seats = $derived(link.state.table.seats);
  const totals = $derived((link.state.match as { totals?: number[] } | null)?.totals);
  const host = $derived(hostName(link.state));
  const waiting = $derived(host ? t.waiting(host) : t.noHost);
  // Whoever didn't see the pause begin has come back to it.
  const parting = untrack(() => big || link.state.events.some(({ type }) => type === 'paused'));
  const sender = new Sender();
</script>

{#snippet scene()}
  <div class={['paused', { big }]}>
    <div class="hero">
      <div class="lamp"><LampScene seals={[]} /></div>
      <h1 tabindex="-1" {@attach (heading) => heading.focus({ preventScroll: true })}>{t.title}</h1>
      <p class="motto">{parting ? t.motto : t.back}</p>
      <p class="kept">{big ? waiting : t.kept}</p>
    </div>
    <ul aria-label={t.scores}>
      {#each seats as seat, index (seat.id)}
        <li>
          <SeatBadge seat={{ ...seat, awaited: false }} size={32} now={() => link.now()} />
          <bdi>{seat.name}</bdi>
          <small class={{ here: seat.online && !seat.bot }}>
            {seat.bot ? 'Bot' : seat.online ? t.here : t.away}
          </small>
          {#if totals}<b>{withMinus(totals[index])}</b>{/if}
        </li>
      {/each}
    </ul>
  </div>
{/snippet}

{#if big}
  {@render scene()}
{:else}
  <Screen>
    {@render scene()}
    {#snippet actions()}
      {#if isHost(link.state)}
        <button
          class="button primary"
          disabled={sender.busy}
          onclick={() => sender.send(link, { type: 'resume' })}
        >
          <Icon name="play" size={19} />{t.resume}
        </button>
      {:else}
        <p role="status">{waiting}</p>
      {/if}
    {/snippet}
  </Screen>
{/if}

<style>
  .paused {
    display: grid;
    grid-template-columns: minmax(0, 440px);
    justify-content: center;
    gap: 20px;
  }
  .big {
    grid-template-columns: 440px 380px;
    place-content: center;
    align-items: center;
    gap: 40px;
    zoom: 1.35;
  }
  .hero {
    text-align: center;
  }
  .lamp {
    animation: dim 1.6s var(--ease) both;
  }
  h1 {
    margin-top: 8px;
    outline: 0;
    font-size: 1.875rem;
    font-weight: 700;
  }
  .motto {
    color: var(--gold);
    font: 600 1.875rem/1.2 var(--font-hand);
    rotate: -2deg;
  }
  .kept {
    margin-top: 6px;
    color: var(--text-soft);
    font-size: 0.9375rem;
    text-wrap: balance;
  }
  ul {
    padding: 4px 16px;
    border-radius: 20px;
    background: var(--raised);
    list-style: none;
  }
  li {
    display: flex;
    align-items: center;
    gap: 12px;
    min-height: 50px;
  }
  li + li {
    border-top: 1px solid rgb(255 255 255 / 0.06);
  }
  bdi {
    overflow: hidden;
    font-weight: 650;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  small {
    flex: 1 0 auto;
    color: var(--text-soft);
    font-size: 0.8125rem;
  }
  .here {
    color: var(--good);
  }
  b {
    font: 700 1.25rem var(--font-title);
  }
  @media (max-height: 700px) {
    .paused:not(.big) .lamp {
      zoom: 0.68;
    }
  }
  @media (max-height: 519px) {
    .paused:not(.big) .lamp {
      display: none;
    }
  }
  @keyframes dim {
    to {
      filter: brightness(0.72) saturate(0.75);
    }
  }
</style>
