<script lang="ts">
  // A table for a whole room. What is laid out for 1280 × 720 grows with the window by `--zoom`.
  import { innerHeight, innerWidth } from 'svelte/reactivity/window';
  import { updateBetweenTurns } from '../../app/between-turns';
  import { later } from '../../app/later';
  import type { GameEntry, GameScreens } from '../../games/game';
  import { stayAwake } from '../../lib/awake';
  import { texts } from '../../lib/language.svelte';
  import { asBigScreen } from '../../sound/mute.svelte';
  import Icon from '../../ui/Icon.svelte';
  import LanguageButton from '../../ui/LanguageButton.svelte';
  import { setClock } from '../clock';
  import { Ending } from '../final/ending.svelte';
  import HintsMark from '../HintsMark.svelte';
  import type { Link } from '../link';
  import { tableLinks, typed } from '../links.svelte';
  import Offline from '../Offline.svelte';
  import BigLobby from './BigLobby.svelte';

  const BigSeason = later(() => import('../season/BigSeason.svelte'));
  const Confetti = later(() => import('../final/Confetti.svelte'));
  const LastRound = later(() => import('../LastRound.svelte'));
  const Paused = later(() => import('../Paused.svelte'));
  const Podium = later(() => import('../final/Podium.svelte'));
  const Requests = later(() => import('../seats/Requests.svelte'));

  let { link, game, screens }: { link: Link; game: GameEntry; screens: GameScreens } = $props();

  const t = texts({ en: { full: 'Full screen' }, de: { full: 'Vollbild' } });

  const table = $derived(link.state.table);
  const links = tableLinks(() => table.code);
  const ending = new Ending(() => table);
  const result = $derived(ending.result);
  const zoom = $derived(
    Math.min((innerWidth.current ?? 0) / 1280, (innerHeight.current ?? 0) / 720),
  );

  setClock(() => table.settings.clock);
  $effect(stayAwake);
  $effect(() => updateBetweenTurns(link));
  // Before the game's own effects, which may make a sound.
  $effect.pre(asBigScreen);

  function toggleFullScreen(): void {
    if (document.fullscreenElement) void document.exitFullscreen();
    else void document.documentElement.requestFullscreen();
  }
</script>

<div class="big lamplit" style:--zoom={zoom} data-phase={table.phase} data-online={link.online}>
  <header>
    {#if table.phase === 'lobby'}
      <span class="name">Tischle</span>
    {:else}
      <span class="name">{game.title}</span>
      <span class="address">
        {typed(links.url).slice(0, -table.code.length)}<b>{table.code}</b>
      </span>
    {/if}
    {#if table.settings.hints}<HintsMark worded />{/if}
    {#if table.phase === 'playing' && table.last_round !== null}<LastRound />{/if}
    <nav>
      {#await import('../../sound/MuteButton.svelte') then { default: MuteButton }}
        <MuteButton />
      {/await}
      <LanguageButton />
      {#if document.fullscreenEnabled}
        <button class="icon-button" aria-label={t.full} title={t.full} onclick={toggleFullScreen}>
          <Icon name="expand" />
        </button>
      {/if}
    </nav>
    <Offline online={link.online} />
  </header>

  <main>
    {#if table.phase === 'lobby'}
      <div class="zoomed">
        <BigLobby state={link.state} {game} {links}>
          {#if table.finished_matches}<BigSeason {link} />{/if}
        </BigLobby>
      </div>
    {:else if result}
      <div class="zoomed final">
        <div class={['podium', { many: table.seats.length > 5 }]}>
          <Podium state={link.state} {result} />
        </div>
        <div class="summary">
          <BigSeason {link}><screens.Summary state={link.state} big /></BigSeason>
        </div>
      </div>
      {#if !result.cut_short}<Confetti />{/if}
    {:else if table.paused}
      <div class="zoomed"><Paused {link} big /></div>
    {:else}
      {#key table.match_id}
        <div class="play"><screens.BigScreen {link} onshown={() => ending.shown()} /></div>
      {/key}
    {/if}
  </main>
  <Requests {link} />
</div>

<style>
  .big {
    position: fixed;
    inset: 0;
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    overflow: hidden;
  }
  header,
  .zoomed {
    zoom: var(--zoom);
  }
  header {
    position: relative;
    display: flex;
    gap: 16px;
    align-items: center;
    height: 48px;
    padding: 0 8px 0 24px;
    font-size: 20px;
    white-space: nowrap;
  }
  .name {
    font: 700 26px var(--font-title);
  }
  .address {
    color: var(--text-soft);
  }
  b {
    margin-left: 2px;
    color: var(--gold);
    letter-spacing: 0.1em;
  }
  nav {
    display: flex;
    align-items: center;
    margin-left: auto;
    font-size: 15px;
  }
  main {
    position: relative;
    isolation: isolate;
  }
  .zoomed,
  .play {
    position: absolute;
    inset: 0;
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
  }
  .final {
    grid-template-columns: 360px minmax(0, 1fr);
    gap: 28px;
    max-width: 1400px;
    max-height: 760px;
    margin: auto;
    padding: 0 24px 20px;
  }
  .podium {
    align-self: center;
  }
  .many {
    zoom: 0.8;
  }
  .summary {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    align-items: center;
  }
</style>
