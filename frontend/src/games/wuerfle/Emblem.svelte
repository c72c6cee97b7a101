<script lang="ts">
  const glass = $props.id();
  const dice = [
    { place: 'translate(66 35) rotate(16)', pips: [-1, -1, 0, 0, 1, 1] },
    { place: 'translate(35 62) rotate(-12)', pips: [-1, -1, 1, -1, 0, 0, -1, 1, 1, 1] },
  ];
</script>

<svg viewBox="0 0 100 100" aria-hidden="true">
  <linearGradient id={glass} x2="0.6" y2="1">
    <stop stop-color="#4f80ff" />
    <stop offset="1" stop-color="#1634a8" />
  </linearGradient>
  {#each dice as { place, pips } (place)}
    <g transform={place}>
      <rect x="-24" y="-21" width="49" height="49" rx="12" fill="#0a1650" />
      <rect
        x="-24"
        y="-24"
        width="48"
        height="48"
        rx="11"
        fill="url(#{glass})"
        stroke="#8fb0ff88"
      />
      {#each { length: pips.length / 2 }, pip}
        <circle cx={pips[2 * pip] * 12} cy={pips[2 * pip + 1] * 12} r="4.4" fill="#fff" />
      {/each}
    </g>
  {/each}
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    height: 100%;
  }
</style>
