<!-- Calls someone who is playing today's game back to the table's own match. -->
<script lang="ts">
  import Icon from '../../ui/Icon.svelte';

  let { text, onclick }: { text: string; onclick: () => void } = $props();
</script>

<button class="button primary" data-table-call {onclick}>
  <Icon name="chevron-left" size={18} />{text}
</button>

<style>
  button.button {
    gap: 2px;
    min-height: var(--tap);
    padding: 0 12px 0 6px;
    border-radius: 22px;
    box-shadow: none;
    font-size: min(0.9375rem, 5vw);
  }
</style>
