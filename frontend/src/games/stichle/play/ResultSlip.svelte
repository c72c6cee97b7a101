<!-- The round's result, laid on the table. With `ongoon`, a tap anywhere on it takes it away. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import RoundResult from '../pad/RoundResult.svelte';
  import type { MatchState } from '../types';
  import type { Result } from './show.svelte';
  import { t } from './texts';

  interface Props {
    state: MatchState;
    result: Result;
    ongoon?: (tap: MouseEvent) => void;
    /** Shown above the button. */
    children?: Snippet;
  }
  let { state, result, ongoon, children }: Props = $props();
</script>

<section aria-label={t.result}>
  <div class="slip">
    <h2>{t.round(result.round, state.match.schedule.length)}</h2>
    <RoundResult {state} {...result} />
    {@render children?.()}
    {#if ongoon}
      <button
        class="button primary"
        data-choice
        data-action="go-on"
        onclick={ongoon}
        {@attach (button) => button.focus({ preventScroll: true })}
      >
        {t.goOn}
      </button>
    {/if}
  </div>
</section>

<style>
  section {
    position: absolute;
    z-index: 4;
    inset: 0;
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 24em);
    place-content: center;
    align-items: center;
    padding: 0.5em 1em;
    border-radius: inherit;
    background: rgb(11 15 20 / 0.92);
    animation: appear 0.3s var(--ease);
  }
  .slip {
    display: grid;
    gap: 0.6em;
  }
  h2 {
    font-size: 1.375em;
    text-align: center;
  }
  button::after {
    content: '';
    position: absolute;
    inset: 0;
  }
  /* A filter or a scale would pull the button's reach back to its own box. */
  section .button.primary:hover,
  section .button.primary:active {
    filter: none;
    scale: none;
  }
  @media (max-height: 519px) {
    .slip {
      max-height: 100%;
      /* Room for the button's focus ring. */
      padding: 0 5px 5px;
      overflow-y: auto;
      font-size: 0.75em;
    }
  }
  @keyframes appear {
    from {
      opacity: 0;
    }
  }
</style>
