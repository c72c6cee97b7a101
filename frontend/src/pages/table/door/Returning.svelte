<script lang="ts">
  // The ways back to a place that one has at the table already.
  import { texts } from '../../../lib/language.svelte';
  import Sheet from '../../../ui/Sheet.svelte';
  import CodeForm from '../../start/CodeForm.svelte';

  interface Props {
    title: string;
    closed: boolean;
    onseat: (code: string) => void;
    /** Given where the table would not ask "Is that you?" by itself. */
    onclaim?: () => void;
    onclose: () => void;
  }
  let { title, closed, onseat, onclaim, onclose }: Props = $props();

  const t = texts({
    en: {
      move: 'Still have the other device?',
      moveHow:
        'Choose “Your devices” in the table’s menu there. That also takes you from the browser into the installed app.',
      lost: 'Device gone, or its data cleared?',
      lostHow:
        'Join under the name that you had here. The table’s owner can then let you in as yourself, with your season.',
      closedHow:
        'Ask the table’s owner to open the door for a moment, under “Your table” in the menu. Then join under the name that you had here, and they can let you in as yourself.',
      claim: 'Ask for my place',
      owner: 'Is the table yours?',
      ownerHow:
        'Your owner’s link opens any door. Open it, or paste it into the field above. If it is lost, whoever runs the server can make you a new one.',
    },
    de: {
      move: 'Das andere Gerät ist noch da?',
      moveHow:
        'Wähl dort im Menü am Tisch „Deine Geräte“. So kommst du auch vom Browser in die installierte App.',
      lost: 'Gerät weg oder Daten gelöscht?',
      lostHow:
        'Komm unter deinem bisherigen Namen dazu. Wem der Tisch gehört, kann dich dann wieder als dich hereinlassen, samt Saison.',
      closedHow:
        'Bitte die Person, der der Tisch gehört, kurz die Tür zu öffnen: im Menü unter „Dein Tisch“. Komm dann unter deinem bisherigen Namen dazu, und sie lässt dich als dich herein.',
      claim: 'Um meinen Platz bitten',
      owner: 'Der Tisch gehört dir?',
      ownerHow:
        'Dein Besitz-Link öffnet jede Tür. Öffne ihn oder füg ihn oben ein. Ist er weg, kann dir einen neuen machen, wer den Server betreibt.',
    },
  });
</script>

<Sheet {title} {onclose}>
  <h3>{t.move}</h3>
  <p>{t.moveHow}</p>
  <CodeForm asks="transfer" {onseat} />
  <h3>{t.lost}</h3>
  <p>{closed ? t.closedHow : t.lostHow}</p>
  {#if onclaim}<button class="button" onclick={onclaim}>{t.claim}</button>{/if}
  <h3>{t.owner}</h3>
  <p>{t.ownerHow}</p>
</Sheet>

<style>
  h3 {
    font-size: 1.0625rem;
  }
  h3:not(:first-child) {
    margin-top: 28px;
  }
  p {
    margin: 6px 0 14px;
    color: var(--text-soft);
  }
  button {
    width: 100%;
  }
</style>
