<script lang="ts">
  // An element's shape, 1em square unless `--size` is set. Decoration: put its name beside it.
  import type { Element } from './cards';
  import { MARKS } from './marks';

  interface Props {
    element: Element;
    /** What it stands on, which decides its colour. */
    on?: 'table' | 'paper';
  }

  let { element, on = 'table' }: Props = $props();
  const mark = $derived(MARKS[element]);
</script>

<svg viewBox="-12 -12 24 24" aria-hidden="true">
  <path d={mark.path} fill={on === 'paper' ? mark.ink : mark.glow} fill-rule="evenodd" />
</svg>

<style>
  svg {
    flex: none;
    width: var(--size, 1em);
    height: var(--size, 1em);
    vertical-align: -0.125em;
  }
</style>
