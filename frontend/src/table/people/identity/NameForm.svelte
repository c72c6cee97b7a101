<script lang="ts">
  // Asks for a name, and says what is wrong with it.
  import type { Snippet } from 'svelte';
  import { language, texts } from '../../../lib/language.svelte';
  import { dead } from '../../../ui/dead';
  import type { Problem, Text } from '../../../wire.gen';
  import { NAME_LENGTH, tidyName } from './name';

  interface Props {
    typed?: string;
    action: string;
    /** Why it cannot be sent just now. */
    barred?: string | null;
    onsubmit: (name: string) => Promise<Problem | null>;
    /** Shown beside the field. */
    picture?: Snippet;
    /** Shown between the field and the button. */
    children?: Snippet;
  }
  let { typed = '', action, barred, onsubmit, picture, children }: Props = $props();

  const t = texts({
    en: { name: 'Your name', cut: `There is room for ${NAME_LENGTH} characters:` },
    de: { name: 'Dein Name', cut: `Platz ist für ${NAME_LENGTH} Zeichen:` },
  });
  const BLANK: Text = {
    en: 'Enter a name, so that the others know who you are.',
    de: 'Gib einen Namen ein, damit die anderen wissen, wer du bist.',
  };

  let fault = $state.raw<Text | null>(null);
  let busy = $state(false);
  let field: HTMLInputElement;
  const name = $derived(tidyName(typed));
  const cut = $derived(name !== tidyName(typed, Infinity));

  async function submit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (busy) return;
    busy = true;
    fault = name ? ((await onsubmit(name))?.text ?? null) : BLANK;
    busy = false;
    if (fault) field.focus();
  }
</script>

<form onsubmit={submit}>
  <div>
    {@render picture?.()}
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
        enterkeyhint="go"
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
  {@render children?.()}
  <button class="button primary" aria-busy={busy} {@attach dead(barred)}>{action}</button>
</form>

<style>
  form {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 8px;
  }
  div {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 8px 18px;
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
  button {
    position: sticky;
    bottom: calc(8px + var(--safe-bottom));
    min-height: 52px;
    margin-top: 6px;
  }
</style>
