<!-- The table's webhook, as the content of a sheet. -->
<script lang="ts">
  import { moment } from '../../lib/dates';
  import { language } from '../../lib/language.svelte';
  import type { Link } from '../../net/link';
  import Choice from '../../ui/Choice.svelte';
  import Confirm from '../../ui/Confirm.svelte';
  import { dead } from '../../ui/dead';
  import { send, sends, whyOffline } from '../core/send';
  import { askChat, chatAnswer } from './chat-status.svelte';
  import { t } from './chat-texts';
  import { settleLanguage } from './language';
  import { guessFormat, isRetired, SERVICES, type Format } from './services';

  let { link }: { link: Link } = $props();

  const WORDED = ['timeout', 'unreachable', 'not_allowed', 'server'] as const;

  let address = $state('');
  let removing = $state(false);
  let picked = $state<Format>();
  const seq = $derived(link.state.seq);
  const { code, time_zone: zone } = $derived(link.state.table);
  const status = $derived(chatAnswer(code)?.value);
  const problem = $derived(chatAnswer(code)?.problem);
  const format = $derived(picked ?? guessFormat(address));
  const hints = $derived({ slack: t.slackHint, teams: t.teamsHint, discord: '', json: t.jsonHint });

  $effect(() => {
    void seq;
    void askChat(code);
  });

  function why(failure: string): string {
    const known = WORDED.find((word) => word === failure);
    return known ? t[known] : t.refused(failure);
  }

  async function connect(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (!(await send(link, { type: 'set_webhook', url: address, format }))) return;
    address = '';
    await settleLanguage(link);
  }
</script>

<div class="stack">
  {#if status?.format}
    <p role="status">
      {t.connected(SERVICES[status.format])}
      {#if status.failure && status.tried_at}
        <span class="grave">{t.failed(moment(status.tried_at, zone))} {why(status.failure)}</span>
        {status.waiting ? t.retrying : ''}
      {:else if status.waiting}
        {t.waiting}
      {:else if status.tried_at}
        {(status.format === 'teams' ? t.accepted : t.delivered)(moment(status.tried_at, zone))}
      {/if}
    </p>
    {#if status.without_link}<p class="aside">{t.withoutLink}</p>{/if}
    <button class="button" {@attach sends(link, { type: 'test_webhook' })}>{t.test}</button>
    {#if status.secret}
      <div class="field">
        <label>{t.signing}<input class="text-field" value={status.secret} readonly /></label>
      </div>
    {/if}
    <Choice
      label={t.language}
      options={[
        { value: 'en', label: 'English' },
        { value: 'de', label: 'Deutsch' },
      ] as const}
      value={link.state.table.language ?? 'en'}
      disabled={whyOffline(link) ?? false}
      onchange={(language) => send(link, { type: 'set_language', language })}
    />
    <button class="button grave" onclick={() => (removing = true)}>{t.remove}</button>
  {:else if status?.possible}
    <p class="aside">{t.about}</p>
    <form class="field" onsubmit={connect}>
      <label>
        {t.address}
        <input
          class="text-field"
          bind:value={address}
          inputmode="url"
          autocomplete="off"
          autocapitalize="off"
          spellcheck="false"
        />
      </label>
      {#if isRetired(address)}
        <small class="fault" role="status">{t.retired}</small>
      {:else}
        <small class="aside">{t.secret}</small>
      {/if}
      <Choice
        label={t.format}
        options={(Object.keys(SERVICES) as Format[]).map((value) => ({
          value,
          label: SERVICES[value],
          hint: hints[value],
        }))}
        value={format}
        onchange={(value) => (picked = value)}
      />
      <button class="button primary" {@attach dead(whyOffline(link) ?? false)}>{t.connect}</button>
    </form>
  {:else if status}
    <p class="aside">{t.off}</p>
  {:else if problem}
    <p role="alert">{problem.text[language.current]}</p>
  {/if}
</div>

{#if removing}
  <Confirm
    title="{t.remove}?"
    text={t.removeText}
    action={t.remove}
    barred={whyOffline(link)}
    onconfirm={() => send(link, { type: 'set_webhook', url: null })}
    onclose={() => (removing = false)}
  />
{/if}
