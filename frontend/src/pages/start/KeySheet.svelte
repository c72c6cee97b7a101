<script lang="ts">
  // Asks for the operator's key, on a server that opens no table without it.
  import { language, texts } from '../../lib/language.svelte';
  import { writeText } from '../../lib/storage';
  import { CREATE_KEY, createTable } from '../../net/rest';
  import Sheet from '../../ui/Sheet.svelte';
  import type { CreatedTable, Text } from '../../wire.gen';

  interface Props {
    game: string;
    onopened: (table: CreatedTable) => void;
    onclose: () => void;
  }
  let { game, onopened, onclose }: Props = $props();

  const t = texts({
    en: {
      title: 'Got the key?',
      text: 'Opening a table here takes a key. Whoever runs this server has it, and this device will remember it. Joining a table never needs one.',
      label: 'Key',
      open: 'Open a table',
    },
    de: {
      title: 'Hast du den Schlüssel?',
      text: 'Um hier einen Tisch aufzumachen, brauchst du einen Schlüssel. Wer diesen Server betreibt, hat ihn, und dieses Gerät merkt ihn sich. Mitspielen geht immer ohne.',
      label: 'Schlüssel',
      open: 'Tisch aufmachen',
    },
  });
  const NO_KEY: Text = {
    en: 'A key has only plain letters, digits and signs.',
    de: 'Ein Schlüssel hat nur Buchstaben ohne Umlaute, Ziffern und Zeichen.',
  };
  const BLANK: Text = { en: 'Type or paste the key.', de: 'Tipp den Schlüssel ein.' };

  const id = $props.id();
  let typed = $state('');
  let fault = $state.raw<Text | null>(null);
  let busy = $state(false);

  async function open(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const key = typed.trim();
    // A header takes nothing else.
    fault = key ? (/^[ -~]+$/.test(key) ? null : NO_KEY) : BLANK;
    if (busy || fault) return;
    busy = true;
    const { value, problem } = await createTable(game, key);
    busy = false;
    if (value) {
      writeText(CREATE_KEY, key);
      onopened(value);
    } else fault = problem.text;
  }
</script>

<Sheet title={t.title} {onclose}>
  <form onsubmit={open}>
    <p class="text">{t.text}</p>
    <label for={id}>{t.label}</label>
    <!-- Hidden, as it may be typed while the screen is shared. -->
    <input
      {id}
      class="text-field"
      type="password"
      bind:value={typed}
      oninput={() => (fault = null)}
      autocomplete="current-password"
      enterkeyhint="go"
      aria-invalid={fault !== null}
      aria-describedby="{id}-fault"
    />
    {#if fault}<p id="{id}-fault" class="fault" role="alert">{fault[language.current]}</p>{/if}
    <button class="button primary" aria-busy={busy}>{t.open}</button>
  </form>
</Sheet>

<style>
  form {
    display: grid;
    gap: 8px;
  }
  .text {
    margin-bottom: 8px;
    color: var(--text-soft);
  }
  label {
    font-weight: 650;
  }
  button {
    margin-top: 12px;
  }
</style>
