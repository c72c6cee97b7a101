<!-- What a code holds, and the question whether to take it in. -->
<script lang="ts">
  import { records } from '../../games/records';
  import { games } from '../../games/registry';
  import { language } from '../../lib/language.svelte';
  import Confirm from '../../ui/Confirm.svelte';
  import { totals, type Tallies } from '../../table/core/tally';
  import { t } from './texts';

  let {
    tallies,
    onconfirm,
    onclose,
  }: { tallies: Tallies; onconfirm: () => void; onclose: () => void } = $props();

  const format = $derived(new Intl.NumberFormat(language.current, { maximumFractionDigits: 1 }));
  const lines = $derived(
    Object.entries(tallies).map(([name, tally]) => {
      const { title } = games[name];
      const figures = records[name]?.figures(totals(tally)) ?? [];
      const told = figures.map(({ label, value }) =>
        `${label}: ${format.format(value)}`.replaceAll(' ', '\u00a0'),
      );
      return { title, text: told.join(' · ') || t.onlyFeats };
    }),
  );
</script>

<Confirm title={t.ask} text={t.holds} action={t.add} {onconfirm} {onclose}>
  <dl>
    {#each lines as { title, text } (title)}
      <dt>{title}</dt>
      <dd>{text}</dd>
    {/each}
  </dl>
</Confirm>

<style>
  dl {
    margin-bottom: 14px;
    padding: 2px 16px 14px;
    border-radius: var(--radius);
    background: var(--paper);
    color: var(--ink-soft);
  }
  dt {
    margin-top: 10px;
    color: var(--ink);
    font: 600 1.125rem/1.3 var(--font-title);
  }
</style>
