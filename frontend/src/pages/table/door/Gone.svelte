<script lang="ts">
  // Why this device's token holds no place any more.
  import { texts } from '../../../lib/language.svelte';
  import type { TableState } from '../../../net/link';
  import Notice from '../../../ui/Notice.svelte';

  let { lost, onrejoin }: { lost: TableState['token_lost']; onrejoin: () => void } = $props();

  const t = texts({
    en: {
      unknown: ['You’re no longer at this table', 'The table doesn’t know this device any more.'],
      removed: [
        'You’re no longer at this table',
        'Its owner or host removed you. To come back, you knock.',
      ],
      left: [
        'You’ve left this table',
        'That was done in another tab, or on another of your devices.',
      ],
      forgotten: [
        'This table has forgotten you',
        'Your name and seal were taken out of its seasons and matches, by its owner or at your own wish.',
      ],
      too_many_devices: [
        'This device is signed out',
        'You had more devices at this table than it keeps. Your place is safe: join under your name to get it back here.',
      ],
      transferred: ['You’ve moved to another device', 'Your place and your scores went with you.'],
      given_away: [
        'Your place is on another device now',
        'It was given to someone who joined anew. If that wasn’t you, join again and ask for it back.',
      ],
      signed_out: ['This device is signed out', 'That was done on another of your devices.'],
      declined: ['You weren’t let in', 'If that is a mistake, ask someone at the table.'],
      unanswered: ['Nobody came to the door', 'Try again when the others are at the table.'],
      rejoin: 'Join again',
    },
    de: {
      unknown: ['Du bist nicht mehr an diesem Tisch', 'Der Tisch kennt dieses Gerät nicht mehr.'],
      removed: [
        'Du bist nicht mehr an diesem Tisch',
        'Du wurdest entfernt. Wenn du zurück willst, klopfst du an.',
      ],
      left: [
        'Du hast diesen Tisch verlassen',
        'Das kam aus einem anderen Tab oder von einem anderen deiner Geräte.',
      ],
      forgotten: [
        'Dieser Tisch hat dich vergessen',
        'Dein Name und Wappen wurden aus seinen Saisons und Partien gelöscht, auf deinen Wunsch oder von der Person, der er gehört.',
      ],
      too_many_devices: [
        'Dieses Gerät ist abgemeldet',
        'Du hattest mehr Geräte an diesem Tisch, als er sich merkt. Dein Platz bleibt dir: Komm unter deinem Namen wieder dazu.',
      ],
      transferred: [
        'Du spielst jetzt auf einem anderen Gerät',
        'Dein Platz und deine Punkte sind mit umgezogen.',
      ],
      given_away: [
        'Dein Platz ist jetzt auf einem anderen Gerät',
        'Er ging an jemanden, der neu dazukam. Warst das nicht du, komm wieder dazu und bitte darum.',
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

  const [title, text] = $derived(t[lost ?? 'unknown']);
</script>

<Notice {title} {text} action={{ label: t.rejoin, run: onrejoin }} />
