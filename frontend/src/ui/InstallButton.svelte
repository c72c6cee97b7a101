<script lang="ts">
  import { texts } from '../lib/language.svelte';
  import Icon from './Icon.svelte';
  import { canInstall, install } from '../lib/install.svelte';

  const t = texts({ en: { install: 'Install app' }, de: { install: 'App installieren' } });
</script>

{#if canInstall()}
  <button class="button" onclick={install}><Icon name="plus" size={20} />{t.install}</button>
{/if}
