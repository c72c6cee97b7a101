<svg viewBox="0 0 24 24" aria-hidden="true">
  <path d="M9 17c0-3-3-4-3-8a6 6 0 0112 0c0 4-3 5-3 8zM10 21h4" />
</svg>

<style>
  svg {
    width: var(--bulb, 24px);
    fill: none;
    stroke: currentColor;
    stroke-width: 2;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
</style>
