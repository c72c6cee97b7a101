<script lang="ts">
  import LineChart from '../../ui/chart/LineChart.svelte';
  import type { GameStandings, Season } from '../../wire.gen';
  import { t } from './texts';

  let { standings, me }: { standings: Season | GameStandings; me?: string | null } = $props();

  const MOST_LINES = 8;

  const shown = $derived(standings.players[0].form.length - 1);
  const lines = $derived(
    standings.players
      .slice(0, MOST_LINES)
      .map(({ id, name, form }) => ({ name, values: form, strong: id === me })),
  );
</script>

<LineChart
  title={shown < standings.matches ? t.recentForm(shown) : t.form}
  axis={t.match}
  first={standings.matches - shown}
  {lines}
/>
