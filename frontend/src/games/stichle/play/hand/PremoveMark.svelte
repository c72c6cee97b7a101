<!-- Rings its positioned parent as the card that goes next. It takes no room and no taps. -->
<script lang="ts">
  const CHEVRONS = 'M6.5 12L12 6.5l5.5 5.5M6.5 17.5L12 12l5.5 5.5';
</script>

<span data-ahead>
  <svg viewBox="0 0 24 24" aria-hidden="true">
    <path d={CHEVRONS} />
  </svg>
</span>

<style>
  span {
    position: absolute;
    inset: 0;
    border-radius: inherit;
    box-shadow:
      0 0 0 3px var(--gold),
      0 0 0 4.5px var(--on-gold),
      0 0 18px 6px rgb(240 190 90 / 0.7);
    pointer-events: none;
  }
  /* Beside the index, where a raised card stands out of the fan, and clear of the words above. */
  svg {
    position: absolute;
    top: -6px;
    left: 30%;
    width: 22px;
    border-radius: 50%;
    background: var(--gold);
    box-shadow: 0 0 0 1.5px var(--on-gold);
    fill: none;
    stroke: var(--on-gold);
    stroke-width: 2.4;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
</style>
