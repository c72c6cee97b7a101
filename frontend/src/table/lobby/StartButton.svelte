<script lang="ts">
  // The gold button. It says how many will play and for how long, and starts just that.
  import type { Link } from '../../net/link';
  import { sends } from '../core/send';
  import { sizeOf } from './plan';

  interface Props {
    link: Link;
    type: 'start' | 'rematch';
    label: string;
  }
  let { link, type, label }: Props = $props();

  const size = $derived(sizeOf(link.state.table));
</script>

<!-- Someone's arrival changes its words but not its meaning, so the guard lets a tap through. -->
<button
  class={['button primary', type]}
  aria-label={size ? `${label} · ${size}` : undefined}
  data-meaning={type}
  {@attach sends(link, { type, fit: true, without_offline: true })}
>
  {label}
  {#if size}<span>{type === 'start' ? `· ${size}` : size}</span>{/if}
</button>

<style>
  button {
    flex-wrap: wrap;
    gap: 0 0.22em;
  }
  span {
    font-weight: 600;
  }
  .rematch {
    flex-direction: column;
    padding: 4px 6px;
  }
  .rematch span {
    font-size: 0.8125rem;
  }
</style>
