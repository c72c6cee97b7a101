<script lang="ts">
  import { language, texts } from '../../../lib/language.svelte';
  import { randomSeal } from './seals';
  import Seal from '../../../ui/seal/Seal.svelte';
  import { dead } from '../../../ui/dead';
  import Icon from '../../../ui/Icon.svelte';
  import type { Problem, Text } from '../../../wire.gen';
  import { identity, type Identity } from './identity.svelte';
  import { NAME_LENGTH, tidyName } from './name';
  import SealEditor from './SealEditor.svelte';

  interface Props {
    action: string;
    /** Why it cannot be sent just now. */
    barred?: string | null;
    /** The device remembers the identity unless this gives a reason against it. */
    onsubmit: (who: Identity) => Promise<Problem | null>;
  }
  let { action, barred, onsubmit }: Props = $props();

  const t = texts({
    en: {
      name: 'Your name',
      seal: 'Your seal',
      shuffle: 'Shuffle',
      cut: `There is room for ${NAME_LENGTH} characters:`,
    },
    de: {
      name: 'Dein Name',
      seal: 'Dein Wappen',
      shuffle: 'Mischen',
      cut: `Platz ist für ${NAME_LENGTH} Zeichen:`,
    },
  });
  const BLANK: Text = {
    en: 'Enter a name, so that the others know who you are.',
    de: 'Gib einen Namen ein, damit die anderen wissen, wer du bist.',
  };

  let typed = $state(identity.current?.name ?? '');
  let seal = $state.raw(identity.current?.seal ?? randomSeal());
  let fault = $state.raw<Text | null>(null);
  let busy = $state(false);
  let field: HTMLInputElement;
  const name = $derived(tidyName(typed));
  const cut = $derived(name !== tidyName(typed, Infinity));

  async function submit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (busy) return;
    const who = { name, seal };
    busy = true;
    fault = name ? ((await onsubmit(who))?.text ?? null) : BLANK;
    busy = false;
    if (fault) field.focus();
    else identity.remember(who);
  }
</script>

<form onsubmit={submit}>
  <div class="who">
    <span class="preview"><Seal {seal} size={84} /></span>
    <label>
      {t.name}
      <input
        class="text-field"
        bind:this={field}
        bind:value={typed}
        oninput={() => (fault = null)}
        dir="auto"
        autocomplete="nickname"
        autocapitalize="words"
        spellcheck="false"
        enterkeyhint="done"
        aria-invalid={fault !== null}
        aria-describedby="name-note"
      />
    </label>
  </div>
  {#if fault}
    <p id="name-note" class="fault" role="alert">{fault[language.current]}</p>
  {:else if cut}
    <p id="name-note" class="cut">{t.cut} <bdi>{name}</bdi></p>
  {/if}
  <div class="heading">
    <h3>{t.seal}</h3>
    <button type="button" class="button quiet" onclick={() => (seal = randomSeal())}>
      <Icon name="shuffle" size={18} />{t.shuffle}
    </button>
  </div>
  <SealEditor bind:seal />
  <button class="button primary" aria-busy={busy} {@attach dead(barred)}>{action}</button>
</form>

<style>
  form {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 8px;
  }
  .who {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 8px 18px;
  }
  .preview {
    margin: 5px;
    border-radius: 50%;
    box-shadow:
      0 0 0 3px var(--table),
      0 0 0 5px var(--gold),
      var(--shadow);
  }
  label {
    display: grid;
    flex: 1 1 8rem;
    gap: 6px;
    font-weight: 650;
  }
  .cut {
    color: var(--text-soft);
    font-size: 0.9375rem;
  }
  .heading {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    margin-bottom: -6px;
  }
  .quiet {
    padding-inline: 4px;
    color: var(--gold);
  }
  .primary {
    position: sticky;
    bottom: calc(8px + var(--safe-bottom));
    margin-top: 12px;
  }
</style>
