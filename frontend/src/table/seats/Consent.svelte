<script lang="ts">
  // The host's answer to one latecomer.
  import { texts } from '../../lib/language.svelte';
  import type { Link } from '../link';
  import { Sender } from '../sender.svelte';
  import Slip from './Slip.svelte';

  let { link, player, question }: { link: Link; player: string; question: string } = $props();

  const t = texts({ en: { yes: 'Yes', no: 'No' }, de: { yes: 'Ja', no: 'Nein' } });
  const sender = new Sender();

  function answer(accept: boolean): void {
    void sender.send(link, { type: 'answer_seat', player, accept });
  }
</script>

<Slip text={question}>
  <button disabled={sender.busy} onclick={() => answer(false)}>{t.no}</button>
  <button class="yes" disabled={sender.busy} onclick={() => answer(true)}>{t.yes}</button>
</Slip>
