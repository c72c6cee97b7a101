<script lang="ts">
  // How to join, and who has.
  import type { Snippet } from 'svelte';
  import type { GameEntry } from '../../games/game';
  import { texts } from '../../lib/language.svelte';
  import type { TableState } from '../link';
  import { typed, type TableLinks } from '../links.svelte';
  import { hostName, rankNames } from '../roles';
  import Seal from '../Seal.svelte';

  interface Props {
    state: TableState;
    game: GameEntry;
    links: TableLinks;
    /** The season, if there is one. The seats then move together. */
    children: Snippet;
  }
  let { state, game, links, children }: Props = $props();

  const t = texts({
    en: {
      scan: 'Scan it and pull up a chair',
      qr: 'QR code of the link',
      code: 'Table code',
      seats: 'Seats',
      host: 'Host',
      away: 'away',
      free: 'Free',
      filled: 'You, or a bot',
      first: 'The first to join is the host.',
      waiting: (host: string) => `Waiting for ${host} to start …`,
      localOnly: 'Other devices can’t reach this address.',
    },
    de: {
      scan: 'Scannen und dazusetzen',
      qr: 'QR-Code des Links',
      code: 'Tischcode',
      seats: 'Plätze',
      host: 'Tischleitung',
      away: 'abwesend',
      free: 'Frei',
      filled: 'Du oder ein Bot',
      first: 'Wer zuerst kommt, leitet den Tisch.',
      waiting: (host) => `Warten, bis ${host} startet …`,
      localOnly: 'Andere Geräte erreichen diese Adresse nicht.',
    },
  });

  const table = $derived(state.table);
  const host = $derived(hostName(state));
</script>

<div class="lobby">
  <div class="card">
    <p class="scan">{t.scan}</p>
    <div class="qr">
      {#if links.qr}<img src={links.qr} alt={t.qr} />{/if}
    </div>
    <p class="code"><span class="visually-hidden">{t.code} </span>{table.code}</p>
    <p class="address">{typed(links.url)}</p>
    {#if links.localOnly}<p class="warning" role="note">{t.localOnly}</p>{/if}
  </div>
  <div class="table">
    <div class="heading">
      <span class="emblem"><game.Emblem /></span>
      <div>
        <h1>{game.title}</h1>
        <p>{game.tagline}</p>
      </div>
    </div>
    <ol aria-label={t.seats}>
      {#each table.seats as seat, index (seat.id)}
        {const away = $derived(!seat.bot && !seat.online)}
        <li class={['taken', { away }]}>
          <Seal seal={seat.seal} size={58} />
          <span class="who">
            <bdi>{seat.name}</bdi>
            {#if seat.rank}
              <small>Bot · {rankNames[seat.rank]}</small>
            {:else if away}
              <small>{t.away}</small>
            {:else if index === table.host}
              <small class="host">{t.host}</small>
            {/if}
          </span>
        </li>
      {/each}
      {#each { length: table.max_seats - table.seats.length }, chair}
        <li class="free">
          {table.min_seats > Math.max(1, table.seats.length + chair) ? t.filled : t.free}
        </li>
      {/each}
    </ol>
    <p role="status">{host ? t.waiting(host) : t.first}</p>
    {@render children()}
  </div>
</div>

<style>
  .lobby {
    display: grid;
    grid-template-columns: 440px 680px;
    gap: 56px;
    place-content: center;
    align-items: center;
    padding-bottom: 28px;
  }
  .card {
    display: grid;
    justify-items: center;
    padding: 22px 24px 24px;
    border-radius: 28px;
    background: linear-gradient(160deg, var(--paper) 40%, var(--paper-shade));
    box-shadow: var(--shadow);
    color: var(--ink);
    text-align: center;
  }
  .scan {
    color: var(--pen);
    font: 600 36px / 1 var(--font-hand);
  }
  .qr {
    width: 340px;
    height: 340px;
    margin-top: 14px;
    overflow: hidden;
    border-radius: 16px;
    background: #fff;
    box-shadow: 0 0 0 1px var(--paper-rule);
  }
  img {
    width: 100%;
    height: 100%;
  }
  .code {
    font: 700 92px / 1.2 var(--font-title);
    letter-spacing: 0.04em;
  }
  .address {
    color: var(--ink-soft);
    font-size: 24px;
    font-weight: 600;
    line-height: 1.15;
    overflow-wrap: anywhere;
  }
  .warning {
    margin-top: 4px;
    color: var(--red-ink);
  }
  .table {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 26px;
    color: var(--text-soft);
    font-size: 24px;
  }
  .heading {
    display: flex;
    gap: 24px;
    align-items: center;
  }
  .emblem {
    flex: none;
    width: 116px;
    height: 116px;
  }
  h1 {
    color: var(--text);
    font-size: 72px;
    font-weight: 700;
    line-height: 1.05;
  }
  ol {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 12px;
    padding: 0;
  }
  li {
    display: flex;
    gap: 14px;
    align-items: center;
    height: 84px;
    padding: 0 14px;
    border-radius: 20px;
  }
  .taken {
    background: var(--raised);
    animation: sit 0.5s var(--ease);
  }
  .away > :global(svg) {
    opacity: 0.45;
  }
  .free {
    justify-content: center;
    border: 2px dashed var(--line);
    font: 600 28px var(--font-hand);
  }
  .who {
    display: grid;
    line-height: 1.2;
  }
  bdi {
    overflow: hidden;
    color: var(--text);
    font-size: 28px;
    font-weight: 650;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  small {
    font-size: 18px;
  }
  .host {
    color: var(--gold);
  }
  .table:has(> :global(section)) {
    gap: 12px;
    font-size: 20px;

    .heading {
      zoom: 0.7;
    }
    ol {
      grid-template-columns: repeat(4, minmax(0, 1fr));
      zoom: 0.66;
    }
    li {
      gap: 10px;
      height: 74px;
      padding: 0 10px;
    }
    .free {
      display: none;
    }
  }
  @keyframes sit {
    from {
      opacity: 0;
      scale: 0.85;
    }
  }
</style>
