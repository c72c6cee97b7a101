<!-- The card that another seat holds to its forehead. It lies on the seal, or with room beside it. -->
<script lang="ts">
  import Card from '../../deck/Card.svelte';

  interface Props {
    card: string;
    label: string;
    /** For a seat that has the table above it. */
    upward: boolean;
    /** The place card is slim. */
    slim: boolean;
  }
  let { card, label, upward, slim }: Props = $props();
</script>

<span class={{ upward, slim }} role="img" aria-label={label} data-forehead={card}>
  <Card {card} />
</span>

<style>
  span {
    position: absolute;
    bottom: 1.35em;
    left: -0.1em;
    width: 2.5em;
    aspect-ratio: 5 / 7;
    border-radius: 7% / 5%;
    box-shadow: 0 1px 6px rgb(0 0 0 / 0.6);
    rotate: -3deg;
  }
  .slim {
    position: static;
    display: block;
    flex: none;
    width: 40px;
    rotate: none;
  }
  @container seats (min-height: 19em) {
    span:not(.slim) {
      inset: calc(100% + 0.7em) auto auto 50%;
      width: min(5.5em, (100cqh - 11.4em) / 2.9);
      translate: -50%;
    }
    .upward:not(.slim) {
      inset: auto auto calc(100% + 0.7em) 50%;
    }
  }
</style>
