<script lang="ts">
  // A yes or a no to someone who asks for a seat, or is at the door.
  import { texts } from '../../../lib/language.svelte';
  import type { Link } from '../../../net/link';
  import { sends } from '../../core/send';
  import Slip from './Slip.svelte';

  interface Props {
    link: Link;
    type: 'answer_seat' | 'admit';
    player: string;
    question: string;
  }
  let { link, type, player, question }: Props = $props();

  const t = texts({ en: { yes: 'Yes', no: 'No' }, de: { yes: 'Ja', no: 'Nein' } });
  const answer = (accept: boolean) => sends(link, { type, player, accept });
</script>

<Slip text={question}>
  <button {@attach answer(false)}>{t.no}</button>
  <button class="yes" {@attach answer(true)}>{t.yes}</button>
</Slip>
