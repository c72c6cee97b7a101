<!-- Drawn on its own, so that the start page need not load the deck. -->
<script lang="ts">
  const cards = [
    {
      turn: -23,
      ink: '#1f5fae',
      mark: 'M0-12C4-5 8-1 8 4A8 8 0 0 1-8 4C-8-1-4-5 0-12z',
      at: 'translate(-8 -15) scale(.62)',
    },
    {
      turn: -1,
      ink: '#b53324',
      mark: 'M1-13C2-6 9-3 9 4A9 8 0 0 1-9 4C-9 0-7-3-5-5L-3-1C-4-6-2-10 1-13z',
      at: 'translate(-8 -15) scale(.62)',
    },
    {
      turn: 21,
      ink: '#e6b954',
      paper: '#2b2766',
      mark: 'M0-15l3.6 11.4L13 0 3.6 3.6 0 15-3.6 3.6-13 0l9.4-3.6z',
    },
  ];
</script>

<svg viewBox="0 0 100 100" aria-hidden="true">
  {#each cards as { turn, ink, paper = '#f7f0df', mark, at } (turn)}
    <g transform="translate(50 106) rotate({turn}) translate(0 -60)">
      <rect x="-23" y="-29" width="45" height="62" rx="6" fill="#0006" />
      <rect x="-21.5" y="-30" width="43" height="60" rx="5" fill={paper} />
      <rect x="-18" y="-26.5" width="36" height="53" rx="2.5" fill="none" stroke={ink} />
      <path d={mark} fill={ink} transform={at} />
    </g>
  {/each}
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    height: 100%;
    overflow: visible;
  }
</style>
