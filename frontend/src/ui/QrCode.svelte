<script lang="ts">
  // As wide as its parent.
  import { encode } from 'uqr';

  let { text, label, border = 2 }: { text: string; label: string; border?: number } = $props();

  const qr = $derived(encode(text, { border }));
  const squares = $derived(
    qr.data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : ''))).join(''),
  );
</script>

<svg viewBox="0 0 {qr.size} {qr.size}" role="img" aria-label={label}><path d={squares} /></svg>

<style>
  svg {
    display: block;
    width: 100%;
    border-radius: inherit;
    background: #fff;
    fill: #000;
    shape-rendering: crispEdges;
    forced-color-adjust: none;
  }
</style>
