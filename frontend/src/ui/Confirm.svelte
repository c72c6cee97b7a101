<script lang="ts">
  import type { Snippet } from 'svelte';
  import { texts } from '../lib/language.svelte';
  import Sheet from './Sheet.svelte';

  interface Props {
    title: string;
    text: string;
    action: string;
    /** What it does cannot be undone. */
    danger?: boolean;
    onconfirm: () => void;
    onclose: () => void;
    children?: Snippet;
  }
  let { title, text, action, danger = false, onconfirm, onclose, children }: Props = $props();
  const t = texts({ en: { cancel: 'Cancel' }, de: { cancel: 'Abbrechen' } });

  function confirm(): void {
    onconfirm();
    onclose();
  }
</script>

<Sheet {title} {onclose}>
  {@render children?.()}
  <p>{text}</p>
  <div>
    <button class="button" onclick={onclose}>{t.cancel}</button>
    <button class={['button primary', { danger }]} onclick={confirm}>{action}</button>
  </div>
</Sheet>

<style>
  p {
    color: var(--text-soft);
  }
  div {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 12px;
    margin-top: 22px;
  }
  .button.danger {
    background: var(--red-ink);
    box-shadow: 0 2px 0 #6f1c15;
    color: #fff;
  }
</style>
