<script lang="ts">
  // Uses a transfer code. If this device has a place at the table already, it asks first.
  import { untrack } from 'svelte';
  import { language, texts } from '../../../lib/language.svelte';
  import { bringSeat } from '../../../net/transfer';
  import { connect } from '../Connected.svelte';
  import Notice from '../../../ui/Notice.svelte';
  import Waiting from '../../../ui/Waiting.svelte';
  import type { Problem } from '../../../wire.gen';
  import { isolated } from '../../../table/core/roles';
  import { person } from '../../../table/people/seats/people';

  interface Props {
    code: string;
    transfer: string;
    /** The token that this device has for the table so far. */
    token: string | null;
    ondone: () => void;
  }
  let { code, transfer, token, ondone }: Props = $props();

  const t = texts({
    en: {
      moving: 'Fetching your place …',
      taken: (name: string) => `You’re already here as ${name}`,
      replace:
        'A device holds one place at a table. If you bring the other one here, you need another device or the table’s owner to get this one back.',
      bring: 'Bring the other place here',
      stay: 'Keep this place',
      failed: 'That didn’t move your place',
      silent: 'No answer from the table',
      retry: 'Try again',
      table: 'To the table',
    },
    de: {
      moving: 'Dein Platz wird geholt …',
      taken: (name) => `Du bist schon als ${name} hier`,
      replace:
        'Ein Gerät hat an einem Tisch nur einen Platz. Holst du den anderen her, bekommst du diesen nur über ein anderes Gerät zurück, oder von der Person, der der Tisch gehört.',
      bring: 'Anderen Platz herholen',
      stay: 'Diesen Platz behalten',
      failed: 'Damit zieht dein Platz nicht um',
      silent: 'Der Tisch antwortet nicht',
      retry: 'Noch mal versuchen',
      table: 'Zum Tisch',
    },
  });

  // Only the table knows whether the token still holds a place.
  const link = untrack(() => (token ? connect(code, token) : null));
  const held = $derived(link?.ready ? person(link.state, link.state.me) : undefined);
  const free = $derived(!link || link.refusal !== null || (link.ready && !held));
  let begun = $state(false);
  let problem = $state.raw<Problem | null>(null);

  async function bring(): Promise<void> {
    begun = true;
    problem = null;
    problem = await bringSeat(code, transfer);
    if (!problem) ondone();
  }

  $effect(() => {
    if (free && !begun) untrack(bring);
  });
</script>

{#if problem}
  {const silent = $derived(problem.code === 'unavailable')}
  {const passing = $derived(silent || problem.code === 'limited')}
  <Notice
    title={silent ? t.silent : t.failed}
    text={problem.text[language.current]}
    action={passing ? { label: t.retry, run: bring } : { label: t.table, run: ondone }}
  />
{:else if held && !begun}
  <Notice
    title={t.taken(isolated(held.name))}
    text={t.replace}
    action={{ label: t.bring, run: bring }}
  >
    <button class="button" onclick={ondone}>{t.stay}</button>
  </Notice>
{:else}
  <Waiting text={t.moving} />
{/if}
