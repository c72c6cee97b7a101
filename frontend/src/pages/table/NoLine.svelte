<script lang="ts">
  // For a socket that doesn't open. Whether plain requests get through tells the causes apart.
  import { untrack } from 'svelte';
  import { language, texts } from '../../lib/language.svelte';
  import { UNREACHABLE } from '../../net/problems';
  import { fetchTable } from '../../net/rest';
  import Notice from '../../ui/Notice.svelte';

  let { code }: { code: string } = $props();

  const t = texts({
    en: {
      title: 'Still no connection',
      trying: 'The page keeps trying. It needs a WebSocket, and that doesn’t open. Likely causes:',
      network: 'A company network, a VPN or a filter blocks it. Try mobile data or another Wi-Fi.',
      relay:
        'In Safari: iCloud Private Relay. Choose “Show IP Address” in the page’s menu, or use another browser.',
      proxy:
        'If nobody gets in: the server’s proxy doesn’t pass WebSockets on, or this address isn’t the one that the server is set to:',
    },
    de: {
      title: 'Noch keine Verbindung',
      trying:
        'Die Seite versucht es weiter. Sie braucht einen WebSocket, und der öffnet sich nicht. Mögliche Gründe:',
      network:
        'Ein Firmennetz, ein VPN oder ein Filter sperrt ihn. Versuch es mit mobilen Daten oder einem anderen WLAN.',
      relay:
        'In Safari: iCloud Privat-Relay. Wähl im Seitenmenü „IP-Adresse anzeigen“ oder nimm einen anderen Browser.',
      proxy:
        'Wenn niemand hineinkommt: Der Proxy des Servers reicht keine WebSockets durch, oder der Server ist auf eine andere Adresse eingestellt:',
    },
  });

  let down = $state(false);
  void untrack(() => fetchTable(code)).then(({ problem }) => (down = problem === UNREACHABLE));
</script>

<Notice title={t.title} text={down ? UNREACHABLE.text[language.current] : t.trying}>
  {#if !down}
    <ul>
      <li>{t.network}</li>
      <li>{t.relay}</li>
      <li>{t.proxy} <code>TISCHLE_PUBLIC_URL</code></li>
    </ul>
  {/if}
</Notice>

<style>
  ul {
    display: grid;
    gap: 10px;
    max-width: 24rem;
    margin: -12px 0 12px;
    padding-left: 1.2em;
    overflow-wrap: anywhere;
    text-align: start;
  }
</style>
