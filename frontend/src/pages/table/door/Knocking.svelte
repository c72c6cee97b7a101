<script lang="ts">
  // A person waits at the door, and is told what else can help.
  import { texts } from '../../../lib/language.svelte';
  import type { TableState } from '../../../net/link';
  import CodeForm from '../../start/CodeForm.svelte';
  import Doorstep from './Doorstep.svelte';
  import type { Attempt, IfKnown } from './entry';

  interface Props {
    state: TableState;
    attempt: Attempt;
    /** Takes the knock back and, with `next`, asks again in that way. */
    onwithdraw: (next?: IfKnown) => void;
  }
  let { state: current, attempt, onwithdraw }: Props = $props();

  const t = texts({
    en: {
      title: 'You’ve knocked',
      anyone: 'As soon as someone at the table lets you in, this page goes on by itself.',
      host: 'As soon as the table’s host or owner lets you in, this page goes on by itself.',
      claimed: 'You’ve asked for your place',
      owner:
        'Only the table’s owner or another of your devices can let you in. This page then goes on by itself.',
      link: 'The table’s link lets you in at once. Open it, or paste it here.',
      ownerLink:
        'Is the table yours? Your owner’s link lets you in at once. Whoever runs the server can make you a new one.',
      useless: 'The link that you used doesn’t open the door.',
      before: 'I’ve played here before',
      playNow: 'Play now, as a newcomer',
      merge: 'Is the owner away? They can merge today’s results into your place later.',
      withdraw: 'Take it back',
    },
    de: {
      title: 'Du hast angeklopft',
      anyone: 'Sobald dich jemand am Tisch hereinlässt, geht es hier von selbst weiter.',
      host: 'Sobald dich hereinlässt, wer den Tisch leitet oder wem er gehört, geht es hier von selbst weiter.',
      claimed: 'Du hast um deinen Platz gebeten',
      owner:
        'Aufmachen kann nur, wem der Tisch gehört, oder ein anderes deiner Geräte. Dann geht es hier von selbst weiter.',
      link: 'Mit dem Link zum Tisch bist du sofort drin. Öffne ihn oder füg ihn hier ein.',
      ownerLink:
        'Der Tisch gehört dir? Mit deinem Besitz-Link bist du sofort drin. Wer den Server betreibt, kann dir einen neuen machen.',
      useless: 'Dein Link öffnet die Tür nicht.',
      before: 'Ich habe hier schon gespielt',
      playNow: 'Jetzt als Neuzugang spielen',
      merge:
        'Niemand macht auf? Deine Ergebnisse von heute lassen sich später mit deinem Platz zusammenlegen.',
      withdraw: 'Zurückziehen',
    },
  });

  const claims = $derived(attempt.ifKnown === 'claim');
  const byLink = $derived(current.table.door === 'link');
  const useless = $derived(attempt.ownerKey || (attempt.invite && byLink && !claims));
</script>

<Doorstep
  seal={current.knock_seal}
  title={claims ? t.claimed : t.title}
  text={claims ? t.owner : byLink ? t.anyone : t.host}
>
  {#if claims}
    <p>{t.merge}</p>
    <button class="button" onclick={() => onwithdraw('new')}>{t.playNow}</button>
  {/if}
  {#if useless}<p class="fault" role="alert">{t.useless}</p>{/if}
  {#if claims || byLink}
    <CodeForm asks="link" label={claims ? t.ownerLink : t.link} />
  {/if}
  <p>
    <!-- A link door doesn't tell a stranger that a name is known, so nobody has asked them yet. -->
    {#if byLink && attempt.ifKnown === 'ask'}
      <button class="button quiet" onclick={() => onwithdraw('claim')}>{t.before}</button>
    {/if}
    <button class="button quiet" onclick={() => onwithdraw()}>{t.withdraw}</button>
  </p>
</Doorstep>
