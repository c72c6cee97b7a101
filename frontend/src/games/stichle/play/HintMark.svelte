<!-- Rings its positioned parent as the master's choice. It takes no room and no taps. -->
<script lang="ts">
  import Icon from '../../../ui/Icon.svelte';
</script>

<span data-hinted><i><Icon name="bulb" size={15} /></i></span>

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
  /* At the corner that a fan leaves uncovered. */
  i {
    position: absolute;
    top: -17px;
    left: -3px;
    display: grid;
    padding: 3px;
    border-radius: 50%;
    background: var(--cobalt);
    box-shadow: 0 0 0 1.5px #fff;
    color: #fff;
  }
  @keyframes light {
    from {
      opacity: 0;
    }
  }
</style>
