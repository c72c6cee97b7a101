<!-- The switch for notifications, where the browser has them, and the game's own switches. -->
<script lang="ts">
  import { texts } from '../../lib/language.svelte';
  import Switch from '../../ui/Switch.svelte';
  import { canNotify, notifying, setNotifying } from './notify.svelte';
  import { gameSwitches } from './switches';

  const t = texts({
    en: {
      label: 'Notify me on my turn',
      hint: 'Only while you’re in another tab or window.',
      blocked: 'Your browser hasn’t allowed it. You can change that in its settings for this site.',
    },
    de: {
      label: 'Mitteilung, wenn ich dran bin',
      hint: 'Nur wenn du in einem anderen Tab oder Fenster bist.',
      blocked: 'Dein Browser erlaubt das nicht. Du kannst es in den Website-Einstellungen ändern.',
    },
  });

  let refused = $state(false);

  async function change(on: boolean): Promise<void> {
    refused = (await setNotifying(on)) !== on;
  }
</script>

<div>
  {#if canNotify()}
    <Switch
      label={t.label}
      hint={refused ? t.blocked : t.hint}
      checked={notifying()}
      onchange={change}
    />
    <span class="visually-hidden" aria-live="polite">{refused ? t.blocked : ''}</span>
  {/if}
  {#each gameSwitches as GameSwitch (GameSwitch)}<GameSwitch />{/each}
</div>

<style>
  div > :global([role='switch']) {
    margin-bottom: 10px;
  }
</style>
