<script lang="ts">
  // The settings that every game has.
  import { texts } from '../../lib/language.svelte';
  import Switch from '../../ui/Switch.svelte';
  import type { Settings } from '../../wire.gen';
  import ClockChoice from './ClockChoice.svelte';
  import RankChoice from './RankChoice.svelte';
  import TempoChoice from './TempoChoice.svelte';

  interface Props {
    settings: Settings;
    disabled: boolean;
    onchange: (change: Partial<Settings>) => void;
  }
  let { settings, disabled, onchange }: Props = $props();

  const t = texts({
    en: {
      bots: 'Bots',
      hints: 'Hints',
      hinted: 'On your turn you can ask what the master would do.',
    },
    de: {
      bots: 'Bots',
      hints: 'Tipps',
      hinted: 'Wer dran ist, darf fragen, was der Meister täte.',
    },
  });
</script>

<TempoChoice value={settings.tempo} {disabled} onchange={(tempo) => onchange({ tempo })} />
<ClockChoice value={settings.clock} {disabled} onchange={(clock) => onchange({ clock })} />
<RankChoice
  label={t.bots}
  value={settings.bot_rank}
  {disabled}
  onchange={(bot_rank) => onchange({ bot_rank })}
/>
<Switch
  label={t.hints}
  hint={t.hinted}
  checked={settings.hints}
  {disabled}
  onchange={(hints) => onchange({ hints })}
/>
