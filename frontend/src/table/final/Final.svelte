<script lang="ts">
  import type { GameEntry, GameScreens } from '../core/game';
  import { texts } from '../../lib/language.svelte';
  import AtRisk from '../record/AtRisk.svelte';
  import Figures from '../record/Figures.svelte';
  import { recordRules } from '../record/rules.svelte';
  import Uncounted from '../record/Uncounted.svelte';
  import Icon from '../../ui/Icon.svelte';
  import type { Result } from '../../wire.gen';
  import type { Link } from '../../net/link';
  import { hostName, isHost, isOwner, myself } from '../core/roles';
  import Screen from '../../ui/Screen.svelte';
  import { sends } from '../core/send';
  import Fix from '../lobby/Fix.svelte';
  import NotHere from '../lobby/NotHere.svelte';
  import StartButton from '../lobby/StartButton.svelte';
  import ChatTrouble from '../owner/ChatTrouble.svelte';
  import TodayCard from '../today/TodayCard.svelte';
  import Awards from './Awards.svelte';
  import { reportOf } from './report.svelte';
  import { t as said } from './report-texts';
  import Share from './share/Share.svelte';
  import { summaryOf } from './share/summary';
  import Confetti from './Confetti.svelte';
  import { isIn } from './lineup';
  import NextMatch from './NextMatch.svelte';
  import Places from './Places.svelte';
  import Podium from './Podium.svelte';
  import { whyUncrowned } from './verdict';

  interface Props {
    link: Link;
    game: GameEntry;
    result: Result;
    Summary: GameScreens['Summary'];
    /** Takes the lobby's place. */
    onsetup?: () => void;
    onreview?: () => void;
    onseason: () => void;
    /** Whoever comes to a match that is already over looks for the next one first. */
    bygone: boolean;
  }
  let { link, game, result, Summary, onsetup, onreview, onseason, bygone }: Props = $props();

  const t = texts({
    en: {
      rematch: 'Rematch',
      review: 'Review the match',
      lobby: 'Back to the lobby',
      setup: 'Bots and rules',
      last: 'Last time',
      sit: 'Play in the next match',
      over: 'The match is over.',
      waiting: (host: string) => `Another match? That’s up to ${host}.`,
    },
    de: {
      rematch: 'Revanche',
      review: 'Rückblick auf die Partie',
      lobby: 'Zur Lobby',
      setup: 'Bots und Regeln',
      last: 'Beim letzten Mal',
      sit: 'Nächste Partie mitspielen',
      over: 'Die Partie ist vorbei.',
      waiting: (host) => `Noch eine Partie? Das entscheidet ${host}.`,
    },
  });

  const returning = $derived(bygone && !onsetup);
  const reported = reportOf(
    () => link,
    () => !onsetup,
  );
  const report = $derived(reported() ?? undefined);
  let sharing = $state(false);
</script>

<Screen>
  {#if returning}
    <div class="today"><TodayCard {link} /></div>
    <NextMatch {link} {onseason} />
    <p class="last">{t.last}</p>
  {/if}
  <Podium state={link.state} {result} />
  <Places state={link.state} {result} {report} />
  <div class="more">
    {#if onreview}
      <button class="button" onclick={onreview}><Icon name="chart" size={20} />{t.review}</button>
    {/if}
    <button class="button" onclick={() => (sharing = true)}>
      <Icon name="share" size={20} />{said.share}
    </button>
  </div>
  <!-- The awards would push all this down, perhaps from under a finger. -->
  {#if reported() !== undefined}
    {#if report}<Awards {report} />{/if}
    {#if !returning && !onsetup}
      <NextMatch {link} {onseason} />
      <div class="today"><TodayCard {link} /></div>
    {/if}
    {#if !onsetup && isOwner(link.state)}<ChatTrouble {link} />{/if}
    {#if link.state.you !== null}
      {const rules = $derived(recordRules.get(link.state.table.game))}
      <div class="record">
        <Figures name={link.state.table.game} {game} {rules} matchId={link.state.table.match_id} />
      </div>
      <AtRisk />
      {#if rules}<Uncounted {rules} state={link.state} />{/if}
    {/if}
    <div class="summary"><Summary state={link.state} /></div>
  {/if}

  {#snippet actions()}
    {const name = $derived(hostName(link.state))}
    {#if isHost(link.state)}
      <Fix {link} />
      <NotHere {link} />
      {#if onsetup}
        <button class="button" onclick={onsetup}>{t.setup}</button>
      {:else}
        <button class="button" {@attach sends(link, { type: 'to_lobby' })}>{t.lobby}</button>
      {/if}
      <StartButton {link} type="rematch" label={t.rematch} />
    {:else if link.state.you === null && myself(link.state) && !isIn(link.state)}
      <button class="button primary" {@attach sends(link, { type: 'sit' })}>
        {t.sit}
      </button>
    {:else}
      <p>{name ? t.waiting(name) : t.over}</p>
    {/if}
  {/snippet}
</Screen>
{#if sharing}
  <Share
    summary={summaryOf(game.title, link.state, result, report)}
    onclose={() => (sharing = false)}
  />
{/if}
{#if !whyUncrowned(result) && !returning}<Confetti />{/if}

<style>
  .last {
    color: var(--text-soft);
    font: 600 1.5rem/1 var(--font-hand);
    text-align: center;
  }
  .today {
    max-width: 27.5rem;
    margin: 0 auto 20px;
  }
  .more {
    display: flex;
    flex-wrap: wrap;
    gap: 8px;
    width: min(100%, 27.5rem);
    margin: 0 auto 20px;
  }
  .more button {
    flex: auto;
    color: var(--gold);
  }
  .record:has(:global(section)) {
    --record-width: 27.5rem;
    margin-bottom: 24px;
  }
  .summary {
    max-width: 42.5rem;
    margin-inline: auto;
  }
</style>
