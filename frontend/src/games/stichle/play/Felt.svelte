<script lang="ts">
  // The table's surface: green baize in a wooden rim. It fills its parent and takes its corners.
</script>

<div class="felt"></div>

<style>
  .felt {
    position: absolute;
    inset: 0;
    border-radius: inherit;
    background:
      url("data:image/svg+xml,%3Csvg xmlns='http://www.w3.org/2000/svg' width='160' height='160'%3E%3Cfilter id='n'%3E%3CfeTurbulence type='fractalNoise' baseFrequency='.9' numOctaves='2' stitchTiles='stitch'/%3E%3CfeColorMatrix values='0 0 0 0 0 0 0 0 0 .05 0 0 0 0 0 .5 0 0 0 -.14'/%3E%3C/filter%3E%3Crect width='160' height='160' filter='url(%23n)'/%3E%3C/svg%3E"),
      radial-gradient(ellipse 75% 70% at 50% 42%, #2b8058, #1a5c3f 60%, #0f3e2b);
    box-shadow:
      inset 0 0 0 1px #1d1008,
      inset 0 0 0 0.16em #6b4322,
      inset 0 0 0 0.36em #4a2b14,
      inset 0 0 0 calc(0.36em + 1px) rgb(230 185 84 / 0.55),
      inset 0 0.3em 1.6em 0.3em rgb(0 0 0 / 0.45),
      var(--shadow);
  }
</style>
