<script lang="ts">
  // Hands the host's role to someone who is here.
  import { texts } from '../../../lib/language.svelte';
  import type { Link } from '../../../net/link';
  import Confirm from '../../../ui/Confirm.svelte';
  import { send, whyOffline } from '../../core/send';
  import { people } from '../seats/people';
  import Pick from '../seats/Pick.svelte';

  let { link, onclose }: { link: Link; onclose: () => void } = $props();

  const t = texts({
    en: {
      title: 'Who is to be the host?',
      who: 'Here now',
      text: 'The host picks the game and its rules, and runs the match.',
      nobody: 'Nobody else is here.',
      action: 'Make them the host',
    },
    de: {
      title: 'Wer soll den Tisch leiten?',
      who: 'Gerade da',
      text: 'Die Tischleitung wählt Spiel und Regeln und führt durch die Partie.',
      nobody: 'Sonst ist niemand da.',
      action: 'Leitung übergeben',
    },
  });

  const among = $derived(
    people(link.state).filter((it) => it.online && it.id !== link.state.table.host_id),
  );
  let picked = $state<string>();
  const heir = $derived((among.find(({ id }) => id === picked) ?? among.at(0))?.id);
</script>

<Confirm
  title={t.title}
  text={heir ? t.text : t.nobody}
  action={t.action}
  barred={heir ? whyOffline(link) : t.nobody}
  onconfirm={() => heir && send(link, { type: 'pass_host', player: heir })}
  {onclose}
>
  {#if heir}<Pick legend={t.who} {among} bind:picked={() => heir, (id) => (picked = id)} />{/if}
</Confirm>
