<script lang="ts">
  // The host's answer to one latecomer.
  import { texts } from '../../../lib/language.svelte';
  import type { Link } from '../../../net/link';
  import { sends } from '../../core/send';
  import Slip from './Slip.svelte';

  let { link, player, question }: { link: Link; player: string; question: string } = $props();

  const t = texts({ en: { yes: 'Yes', no: 'No' }, de: { yes: 'Ja', no: 'Nein' } });
  const answer = (accept: boolean) => sends(link, { type: 'answer_seat', player, accept });
</script>

<Slip text={question}>
  <button {@attach answer(false)}>{t.no}</button>
  <button class="yes" {@attach answer(true)}>{t.yes}</button>
</Slip>
