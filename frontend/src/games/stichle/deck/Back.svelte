<script lang="ts">
  // The back of every card. It fills its box, which should be 5:7.
  import { ELEMENTS } from './cards';
  import { MARKS } from './marks';
  import { RAYS, sparkle } from './ornament';

  const id = $props.id();
</script>

<svg viewBox="0 0 100 140" aria-hidden="true">
  <pattern {id} width="12" height="16" x="2" y="6" patternUnits="userSpaceOnUse">
    <path d="M6 0l6 8-6 8-6-8Z" fill="#27429a" />
    <path d={sparkle(6, 8, 2)} fill="#e6b954" />
  </pattern>
  <rect width="100" height="140" rx="7" fill="#f9f2e1" />
  <rect x="4" y="4" width="92" height="132" rx="4" fill="#172a6b" />
  <rect x="8" y="8" width="84" height="124" rx="2" fill="url(#{id})" stroke="#e6b954" />
  <g transform="translate(50 70)" fill="#e6b954">
    <circle r="34.5" fill="#172a6b" />
    <path d={RAYS} stroke="#e6b954" stroke-width="0.6" />
    <circle r="25.8" fill="none" stroke="#e6b954" />
    {#each ELEMENTS as element, index (element)}
      <path
        d={MARKS[element].path}
        fill-rule="evenodd"
        transform="rotate({index * 90}) translate(0 -14) rotate({index * -90}) scale(0.62)"
      />
    {/each}
  </g>
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    height: 100%;
  }
</style>
