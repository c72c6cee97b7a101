<script lang="ts">
  import { parseCode } from '../lib/code';
  import { language, texts } from '../lib/language.svelte';
  import { go } from '../lib/router.svelte';
  import { fetchTable } from '../net/rest';
  import type { Text } from '../wire.gen';

  const t = texts({
    en: { label: 'Got a table code?', join: 'Join' },
    de: { label: 'Hast du einen Tischcode?', join: 'Mitspielen' },
  });
  const NO_CODE: Text = {
    en: 'A code has four letters and no vowels. You can paste the link too.',
    de: 'Ein Code hat vier Buchstaben und keine Vokale. Du kannst auch den Link einfügen.',
  };

  let typed = $state('');
  let fault = $state.raw<Text | null>(null);
  let busy = $state(false);

  // The table is looked up here, so that a typo can be mended where it was made.
  async function join(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const code = parseCode(typed);
    fault = code ? null : NO_CODE;
    if (!code) return;
    busy = true;
    const { problem } = await fetchTable(code);
    busy = false;
    if (problem) fault = problem.text;
    else go(code);
  }
</script>

<form onsubmit={join}>
  <label for="code">{t.label}</label>
  <input
    id="code"
    class="text-field"
    bind:value={typed}
    oninput={() => (fault = null)}
    placeholder="····"
    autocomplete="off"
    autocapitalize="characters"
    autocorrect="off"
    spellcheck="false"
    enterkeyhint="go"
    aria-invalid={fault !== null}
    aria-describedby="code-fault"
  />
  <button class="button" disabled={busy}>{t.join}</button>
  {#if fault}<p id="code-fault" class="fault" role="alert">{fault[language.current]}</p>{/if}
</form>

<style>
  form {
    display: grid;
    grid-template-columns: 1fr auto;
    gap: 10px;
    width: min(100%, 400px);
    margin-inline: auto;
  }
  label,
  p {
    grid-column: span 2;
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
  button {
    min-width: 104px;
  }
</style>
