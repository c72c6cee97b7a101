<!-- Rings its positioned parent as the hint. It takes no room and no taps. -->
<script lang="ts">
  import Icon from '../../../../ui/Icon.svelte';

  /** Among buttons that lie close, the bulb is smaller and keeps to its own. */
  let { tight = false }: { tight?: boolean } = $props();
</script>

<span data-hinted><i class={{ tight }}><Icon name="bulb" size={tight ? 13 : 15} /></i></span>

<style>
  span {
    position: absolute;
    inset: 0;
    border-radius: inherit;
    box-shadow:
      inset 0 0 0 3px var(--cobalt),
      0 0 0 2px #fff,
      0 0 16px 4px #8fb4ff;
    pointer-events: none;
    animation: light 0.35s var(--ease);
  }
  /* Beside the index, where a raised card stands out of the fan, and clear of the words above. */
  i {
    position: absolute;
    top: -6px;
    left: 30%;
    display: grid;
    padding: 3px;
    border-radius: 50%;
    background: var(--cobalt);
    box-shadow: 0 0 0 1.5px #fff;
    color: #fff;
  }
  .tight {
    top: -3px;
    left: -3px;
    padding: 1px;
  }
  @keyframes light {
    from {
      opacity: 0;
    }
  }
</style>
