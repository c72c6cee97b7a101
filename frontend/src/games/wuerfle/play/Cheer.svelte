<!-- A word and a burst of gold, for five alike and for the bonus. -->
<script lang="ts">
  const SPARKS = 22;

  /** If it is `lasting`, the word stays until its parent removes it. */
  let { text, lasting = false }: { text: string; lasting?: boolean } = $props();

  let over = $state(false);
  $effect(() => {
    const timer = setTimeout(() => (over = !lasting), 1800);
    return () => clearTimeout(timer);
  });
</script>

{#if !over}
  <div class="cheer" aria-hidden="true">
    {#each { length: SPARKS }, spark}
      <i style:--angle="{spark / SPARKS}turn" style:--reach={95 + ((spark * 37) % 75)}></i>
    {/each}
    <strong class={{ lasting }}>{text}</strong>
  </div>
{/if}

<style>
  .cheer {
    position: absolute;
    inset: 0 0 20%;
    display: grid;
    place-items: center;
  }
  .cheer > * {
    grid-area: 1 / 1;
  }
  strong {
    padding: 0.24em 0.76em 0.3em;
    border: 1.5px solid var(--gold);
    border-radius: 999px;
    background: var(--night);
    box-shadow: 0 0 44px rgb(230 185 84 / 0.55);
    color: var(--gold);
    font: 700 min(2.125em, 11vw) / 1.2 var(--font-title);
    animation: pop calc(1.8s * var(--tempo, 1)) var(--ease) both;
  }
  .lasting {
    animation: none;
  }
  i {
    width: 1em;
    height: 1em;
    background: var(--gold);
    clip-path: polygon(50% 0, 62% 38%, 100% 50%, 62% 62%, 50% 100%, 38% 62%, 0 50%, 38% 38%);
    animation: fly calc(1.3s * var(--tempo, 1)) var(--ease) both;
  }
  i:nth-child(3n) {
    background: #6f9bff;
  }
  @keyframes pop {
    0% {
      opacity: 0;
      scale: 0.5;
    }
    15%,
    85% {
      opacity: 1;
      scale: 1;
    }
    100% {
      opacity: 0;
    }
  }
  @keyframes fly {
    0% {
      transform: rotate(var(--angle)) translateX(20px);
    }
    60% {
      opacity: 1;
    }
    100% {
      opacity: 0;
      transform: rotate(var(--angle)) translateX(calc(var(--reach) * var(--px))) rotate(120deg);
    }
  }
  @media (prefers-reduced-motion: reduce) {
    strong {
      animation: none;
    }
    i {
      display: none;
    }
  }
</style>
