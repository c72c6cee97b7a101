<script lang="ts">
  import type { GameEntry, GameScreens } from '../core/game';
  import { t } from '../../lib/i18n/language.svelte';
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
  import ChatTrouble from '../owner/chat/ChatTrouble.svelte';
  import type { Panel } from '../shell/menu/Menu.svelte';
  import TodayCard from '../today/TodayCard.svelte';
  import Awards from './Awards.svelte';
  import { reportOf } from './report.svelte';
  import Share from './share/Share.svelte';
  import { summaryOf } from './share/summary';
  import Confetti from './podium/Confetti.svelte';
  import { isIn } from './lineup';
  import NextMatch from './NextMatch.svelte';
  import Places from './podium/Places.svelte';
  import Podium from './podium/Podium.svelte';
  import { whyUncrowned } from './podium/verdict';

  interface Props {
    link: Link;
    game: GameEntry;
    result: Result;
    Summary: GameScreens['Summary'];
    /** Takes the lobby's place. */
    onsetup?: () => void;
    onreview?: () => void;
    onopen: (panel: Panel) => void;
    /** Whoever comes to a match that is already over looks for the next one first. */
    bygone: boolean;
  }
  let { link, game, result, Summary, onsetup, onreview, onopen, bygone }: Props = $props();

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
    <NextMatch {link} {onopen} />
    <p class="last">{t('final.last')}</p>
  {/if}
  <Podium state={link.state} {result} />
  <Places state={link.state} {result} {report} />
  <div class="more">
    {#if onreview}
      <button class="button" onclick={onreview}>
        <Icon name="chart" size={20} />{t('final.review')}
      </button>
    {/if}
    <button class="button" onclick={() => (sharing = true)}>
      <Icon name="share" size={20} />{t('report.share')}
    </button>
  </div>
  <!-- The awards would push all this down, perhaps from under a finger. -->
  {#if reported() !== undefined}
    {#if report}<Awards {report} />{/if}
    {#if !returning && !onsetup}
      <NextMatch {link} {onopen} />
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
        <button class="button" onclick={onsetup}>{t('final.setup')}</button>
      {:else}
        <button class="button" {@attach sends(link, { type: 'to_lobby' })}>
          {t('final.lobby')}
        </button>
      {/if}
      <StartButton {link} type="rematch" label={t('final.rematch')} />
    {:else if link.state.you === null && myself(link.state) && !isIn(link.state)}
      <button class="button primary" {@attach sends(link, { type: 'sit' })}>
        {t('final.sit')}
      </button>
    {:else}
      <p>{name ? t('final.waiting', { host: name }) : t('final.over')}</p>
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
