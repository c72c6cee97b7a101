<script lang="ts">
  import { texts } from '../../lib/language.svelte';
  import Choice from '../../ui/Choice.svelte';
  import type { Settings } from '../../wire.gen';
  import { rankNames } from '../core/roles';

  type Rank = Settings['bot_rank'];
  interface Props {
    label: string;
    value: Rank;
    disabled?: boolean | string;
    onchange: (rank: Rank) => void;
  }
  let props: Props = $props();

  const t = texts({
    en: {
      apprentice: 'Plays on a hunch. Good for learning.',
      journeyman: 'Thinks ahead and makes you work for it.',
      master: 'Works out every move. Bring some luck.',
    },
    de: {
      apprentice: 'Spielt aus dem Bauch. Gut zum Lernen.',
      journeyman: 'Denkt voraus und schenkt dir nichts.',
      master: 'Rechnet jeden Zug durch. Bring Glück mit.',
    },
  });
  const RANKS: Rank[] = ['apprentice', 'journeyman', 'master'];
</script>

<Choice
  {...props}
  options={RANKS.map((value) => ({ value, label: rankNames[value], hint: t[value] }))}
/>
