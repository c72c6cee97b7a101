<!-- The score as a sum, written out on paper. -->
<script lang="ts">
  import type { WuerfleSettings } from '../../../wire.gen';
  import { BOXES, sum } from '../twin/scoring';
  import { inTenths } from './figures';
  import { decimal, signed, t } from './texts';
  import type { Analysis } from './types';

  let { analysis, settings }: { analysis: Analysis; settings: WuerfleSettings } = $props();

  // For one game. Its luck scatters by about 55 points, and over several by the root of their number.
  const LUCK_FROM = [-50, -15, 15, 50];
  const MISTAKES_FROM = [0, 6, 25];

  const { slips, throws } = $derived(analysis);
  const played = $derived((throws[throws.length - 1].round + 1) / BOXES.length);
  const dice = $derived(LUCK_FROM.filter((n) => analysis.luck > n * Math.sqrt(played)).length);
  const play = $derived(MISTAKES_FROM.filter((n) => analysis.mistakes > n * played).length);
  const tenths = $derived(inTenths(analysis));
  const byStandIn = $derived(sum(slips.filter((slip) => slip.stoodIn).map((slip) => slip.cost)));
  const standInShare = $derived(
    slips.every((slip) => slip.stoodIn)
      ? -tenths.mistakes / 10
      : Math.min(byStandIn, -tenths.mistakes / 10),
  );
</script>

{#snippet row(part: keyof typeof tenths, hint: string, more = '')}
  {const points = $derived(tenths[part] / 10)}
  <div>
    <dt>
      {t[part]}
      <small>{hint}</small>
      {#if more}<small>{more}</small>{/if}
    </dt>
    <dd class={{ lost: points < 0 && (part === 'luck' || part === 'mistakes') }} data-part={part}>
      {#if settings.any_column}<i>≈</i>{/if}
      {part === 'average' ? decimal(points) : signed(points)}
    </dd>
  </div>
{/snippet}

<section>
  <h3>{t.dice[dice]}{analysis.decisions ? `, ${t.play[play]}` : ''}</h3>
  <dl>
    {@render row('average', t.averageHint(settings.games))}
    {#if analysis.unplayed}{@render row('unplayed', t.unplayedHint)}{/if}
    {@render row('luck', t.luckHint(tenths.luck >= 0))}
    {@render row(
      'mistakes',
      t.mistakesHint(slips.length, analysis.decisions),
      byStandIn ? t.byStandIn(decimal(standInShare)) : '',
    )}
    {#if analysis.forTheWin}{@render row('forTheWin', t.forTheWinHint)}{/if}
    <div class="score">
      <dt>{t.score}</dt>
      <dd data-score>{analysis.score}</dd>
    </div>
  </dl>
  {#if settings.any_column}<p>{t.estimates}</p>{/if}
</section>

<style>
  section {
    padding: 16px 16px 12px;
    border-radius: 6px;
    background: var(--paper);
    box-shadow: var(--shadow);
    color: var(--ink);
  }
  h3 {
    margin-bottom: 8px;
    font-size: 1.3125rem;
    text-wrap: balance;
  }
  div {
    display: flex;
    gap: 12px;
    align-items: center;
    justify-content: space-between;
    padding: 7px 0;
    border-top: 1px solid var(--paper-rule);
  }
  dt {
    font-weight: 700;
    line-height: 1.25;
  }
  small,
  p {
    display: block;
    color: var(--ink-soft);
    font-size: 0.8125rem;
    font-weight: 400;
  }
  dd {
    padding-right: 4px;
    color: var(--pen);
    font: 600 1.875rem / 1 var(--font-hand);
    white-space: nowrap;
  }
  i {
    font: 1rem var(--font-text);
  }
  .lost {
    color: var(--red-ink);
  }
  .score {
    padding-bottom: 2px;
    border-top: 2px solid var(--ink);
  }
  .score dt {
    font: 600 1.1875rem var(--font-title);
  }
  .score dd {
    font-size: 2.5rem;
  }
</style>
