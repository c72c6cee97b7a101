<script lang="ts">
  import type { Seal } from '../../wire.gen';
  import { CHARGES, chargeColours, DIVISIONS, TINCTURES } from './heraldry';

  /** `bare` leaves the charge out. */
  let { seal, size = 36, bare = false }: { seal: Seal; size?: number; bare?: boolean } = $props();
  const colours = $derived(chargeColours(seal));
</script>

<svg viewBox="0 0 48 48" data-sized style:--size={size} fill-rule="evenodd" aria-hidden="true">
  <path d="M0 0h48v48H0z" fill={TINCTURES[seal.field]} />
  <path d={DIVISIONS[seal.division]} fill={TINCTURES[seal.second]} />
  <g fill="none">
    <circle cx="24" cy="24" r="23.4" stroke="#fff8e6" stroke-opacity="0.4" stroke-width="1.4" />
    <circle cx="24" cy="24" r="22.1" stroke="#000" stroke-opacity="0.22" stroke-width="1.2" />
  </g>
  {#if !bare}
    <path
      d={CHARGES[seal.charge]}
      transform="translate(9.6 9.6) scale(1.2)"
      fill={colours.fill}
      stroke={colours.outline}
      stroke-width="1.8"
      stroke-linejoin="round"
      paint-order="stroke"
    />
  {/if}
</svg>

<style>
  svg {
    display: block;
    flex: none;
    border-radius: 50%;
  }
</style>
