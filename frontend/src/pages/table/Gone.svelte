<script lang="ts">
  // Why this device's token holds no place any more.
  import { texts } from '../../lib/language.svelte';
  import type { TableState } from '../../net/link';
  import Notice from '../../ui/Notice.svelte';

  let { lost, onrejoin }: { lost: TableState['token_lost']; onrejoin: () => void } = $props();

  const t = texts({
    en: {
      removed: [
        'You’re no longer at this table',
        'The host removed you, or you left in another tab.',
      ],
      transferred: ['You’ve moved to another device', 'Your place and your scores went with you.'],
      given_away: [
        'Your place is on another device now',
        'The host gave it to someone who joined anew. If that wasn’t you, join again and ask for it back.',
      ],
      signed_out: ['This device is signed out', 'That was done on another of your devices.'],
      declined: ['You weren’t let in', 'If that is a mistake, ask someone at the table.'],
      unanswered: ['Nobody came to the door', 'Try again when the others are at the table.'],
      rejoin: 'Join again',
    },
    de: {
      removed: [
        'Du bist nicht mehr an diesem Tisch',
        'Die Tischleitung hat dich entfernt, oder du bist in einem anderen Tab gegangen.',
      ],
      transferred: [
        'Du spielst jetzt auf einem anderen Gerät',
        'Dein Platz und deine Punkte sind mit umgezogen.',
      ],
      given_away: [
        'Dein Platz ist jetzt auf einem anderen Gerät',
        'Die Tischleitung hat ihn jemandem gegeben, der neu dazukam. Warst das nicht du, komm wieder dazu und bitte darum.',
      ],
      signed_out: ['Dieses Gerät ist abgemeldet', 'Das kam von einem anderen deiner Geräte.'],
      declined: [
        'Du wurdest nicht hereingelassen',
        'Falls das ein Versehen war, frag jemanden am Tisch.',
      ],
      unanswered: [
        'Niemand hat aufgemacht',
        'Versuch es noch mal, wenn die anderen am Tisch sind.',
      ],
      rejoin: 'Wieder dazukommen',
    },
  });

  const [title, text] = $derived(t[lost ?? 'removed']);
</script>

<Notice {title} {text} action={{ label: t.rejoin, run: onrejoin }} />
