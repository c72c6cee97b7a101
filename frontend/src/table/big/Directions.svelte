<script lang="ts">
  // How to get the table onto a big screen.
  import { untrack } from 'svelte';
  import { texts } from '../../lib/language.svelte';
  import { address } from '../../lib/router.svelte';
  import Icon from '../../ui/Icon.svelte';
  import type { TableView } from '../../wire.gen';
  import { tableLinks } from '../core/links.svelte';

  let { table }: { table: Pick<TableView, 'code' | 'revision'> } = $props();

  const t = texts({
    en: {
      text: 'Open this address on a TV, a projector or the screen that you share in a call. It shows the table and its QR code to everyone, takes no seat and gives away no hand.',
      open: 'Open it here',
    },
    de: {
      text: 'Öffne diese Adresse am Fernseher, am Beamer oder auf dem Bildschirm, den du im Call teilst. Sie zeigt allen den Tisch und seinen QR-Code, belegt keinen Platz und verrät keine Karten.',
      open: 'Hier öffnen',
    },
  });
  const links = tableLinks(
    untrack(() => table.code),
    () => table.revision,
  );
</script>

<div>
  <p>{t.text}</p>
  <p class="address">{links.screenUrl}</p>
  <a
    class="button primary"
    href={address(`${table.code}/screen`) + new URL(links.screenUrl).hash}
    target="_blank"
  >
    <Icon name="screen" size={20} />{t.open}
  </a>
</div>

<style>
  div {
    display: grid;
    gap: 16px;
    color: var(--text-soft);
  }
  .address {
    padding: 14px 10px;
    border-radius: var(--radius);
    background: var(--paper);
    color: var(--ink);
    font-weight: 650;
    text-align: center;
    overflow-wrap: anywhere;
    -webkit-user-select: all;
    user-select: all;
  }
</style>
