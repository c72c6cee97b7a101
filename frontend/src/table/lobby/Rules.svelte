<!-- The lobby's settings. They lie below a phone's first screenful, and are fetched after it. -->
<script lang="ts">
  import type { Link } from '../../net/link';
  import { dead } from '../../ui/dead';
  import type { GameScreens } from '../core/game';
  import { isHost } from '../core/roles';
  import { send, whyOffline } from '../core/send';
  import TableSettings from './TableSettings.svelte';
  import TimeChoice from './TimeChoice.svelte';

  let { link, screens }: { link: Link; screens: GameScreens } = $props();

  const settings = $derived(link.state.table.settings);
  const disabled = $derived(!isHost(link.state));

  function configure(settings: Record<string, unknown>): Promise<boolean> {
    return send(link, { type: 'configure', settings });
  }
</script>

<div role="group" {@attach dead(!disabled && whyOffline(link))}>
  <TimeChoice value={settings.minutes} {disabled} onchange={(minutes) => configure({ minutes })} />
  <screens.Settings {settings} {disabled} onchange={configure} />
  <TableSettings {settings} {disabled} onchange={configure} />
</div>

<style>
  div {
    display: inherit;
    grid-template-columns: inherit;
    gap: inherit;
  }
</style>
