<script lang="ts">
  import { parseCode, parseTransfer, TRANSFER_MARK } from '../../lib/typed-code';
  import { language, texts } from '../../lib/language.svelte';
  import { go } from '../../lib/router.svelte';
  import { fetchTable } from '../../net/rest';
  import { tokenFor } from '../../net/tokens';
  import { bringSeat } from '../../net/transfer';
  import type { Text } from '../../wire.gen';

  interface Props {
    /** At a table's door, where only a code that moves a seat makes sense: gets its table's code. */
    onseat?: (code: string) => void;
  }
  let { onseat }: Props = $props();

  const t = texts({
    en: {
      label: 'Got a table code?',
      join: 'Join',
      seatLabel: 'Code from your other device',
      fetch: 'Move here',
    },
    de: {
      label: 'Hast du einen Tischcode?',
      join: 'Mitspielen',
      seatLabel: 'Code vom anderen Gerät',
      fetch: 'Herholen',
    },
  });
  const NO_CODE: Text = {
    en: 'A code has four letters and no vowels. You can paste the link too.',
    de: 'Ein Code hat vier Buchstaben und keine Vokale. Du kannst auch den Link einfügen.',
  };
  const NO_TRANSFER: Text = {
    en: 'A code that moves your place has twelve letters and no vowels.',
    de: 'Ein Code, der deinen Platz mitnimmt, hat zwölf Buchstaben und keine Vokale.',
  };

  let typed = $state('');
  let fault = $state.raw<Text | null>(null);
  let busy = $state(false);
  const long = $derived(typed.trim().length > 7);

  // The table is looked up here, so that a typo can be mended where it was made.
  async function join(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (busy) return;
    const transfer = parseTransfer(typed);
    const code = transfer?.slice(0, 4) ?? (onseat ? null : parseCode(typed));
    fault = code ? null : onseat || (long && !typed.includes('/')) ? NO_TRANSFER : NO_CODE;
    if (!code) return;
    // The table's page asks before one place makes way for another.
    if (transfer && tokenFor(code)) return go(code + TRANSFER_MARK + transfer);
    busy = true;
    const problem = transfer ? await bringSeat(code, transfer) : (await fetchTable(code)).problem;
    busy = false;
    if (problem) fault = problem.text;
    else (onseat ?? go)(code);
  }
</script>

<form onsubmit={join}>
  <label for="code">{onseat ? t.seatLabel : t.label}</label>
  <input
    id="code"
    class={['text-field', { long: long || onseat }]}
    bind:value={typed}
    oninput={() => (fault = null)}
    placeholder={onseat ? '···· ···· ····' : '····'}
    autocomplete="off"
    autocapitalize="characters"
    autocorrect="off"
    spellcheck="false"
    enterkeyhint="go"
    aria-invalid={fault !== null}
    aria-describedby="code-fault"
  />
  <button class="button" aria-busy={busy}>{onseat ? t.fetch : t.join}</button>
  {#if fault}
    <p
      id="code-fault"
      class="fault"
      role="alert"
      {@attach (p) => p.scrollIntoView({ block: 'nearest' })}
    >
      {fault[language.current]}
    </p>
  {/if}
</form>

<style>
  form {
    display: grid;
    grid-template-columns: 1fr auto;
    gap: 10px;
    width: min(100%, 25rem);
    margin-inline: auto;
  }
  label,
  p {
    grid-column: 1 / -1;
    text-align: center;
  }
  label {
    display: flex;
    align-items: center;
    gap: 12px;
    color: var(--text-soft);
  }
  label::before,
  label::after {
    content: '';
    flex: 1;
    border-top: 1px solid var(--line);
  }
  input {
    font: 650 1.625rem var(--font-title);
    letter-spacing: 0.3em;
    text-align: center;
    text-transform: uppercase;
  }
  .long {
    padding-inline: 6px;
    font: 650 clamp(1rem, 4.6vw, 1.25rem) var(--font-text);
    letter-spacing: 0;
  }
  button {
    min-width: 104px;
  }
  @media (max-width: 17em) {
    form {
      grid-template-columns: minmax(0, 1fr);
    }
  }
</style>
