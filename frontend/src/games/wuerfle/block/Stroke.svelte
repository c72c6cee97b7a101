<!-- The pen's stroke through a box that got nothing. -->
<script lang="ts">
  let { label }: { label: string } = $props();
</script>

<svg viewBox="0 0 40 20" role="img" aria-label={label}>
  <path d="M4 16C13 12 24 7.5 36 4.5" />
</svg>

<style>
  svg {
    display: block;
    width: 1.5em;
    max-width: 100%;
    height: 0.75em;
    margin: auto;
    fill: none;
    stroke: var(--pen);
    stroke-width: 2.2;
    stroke-linecap: round;
  }
</style>
