<script lang="ts">
  // The three ways out, the harmless one first.
  import { texts } from '../../../lib/language.svelte';
  import type { Command, Link } from '../../../net/link';
  import Confirm from '../../../ui/Confirm.svelte';
  import { dead } from '../../../ui/dead';
  import { Pending } from '../../../ui/pending.svelte';
  import { isOwner } from '../../core/roles';
  import { send, whyOffline } from '../../core/send';
  import { people } from '../seats/people';
  import Pick from '../seats/Pick.svelte';
  import './members.css';

  let { link, onleave }: { link: Link; onleave: (how: Command) => unknown } = $props();

  const t = texts({
    en: {
      today: 'Leave for today',
      todayHow: 'You stay a member. The same link brings you back as yourself.',
      standIn: 'A stand-in plays this match on for you.',
      leave: 'Leave for good',
      leaveHow: 'All your devices are signed out. Your name stays in past seasons.',
      forget: 'Forget me',
      forgetHow:
        'You leave for good, and your name and seal go from every season and past match. This can’t be undone.',
      bot: 'A bot takes over your seat.',
      last: 'Nobody else is playing, so the match ends now, with the scores as they stand.',
      heir: 'Who gets the table?',
    },
    de: {
      today: 'Für heute gehen',
      todayHow: 'Du bleibst Mitglied. Mit demselben Link bist du wieder da.',
      standIn: 'Diese Partie spielt eine Vertretung für dich weiter.',
      leave: 'Für immer gehen',
      leaveHow:
        'Alle deine Geräte werden abgemeldet. In bisherigen Saisons bleibt dein Name stehen.',
      forget: 'Vergesst mich',
      forgetHow:
        'Du gehst für immer, und dein Name und Wappen verschwinden aus allen Saisons und Partien. Das lässt sich nicht rückgängig machen.',
      bot: 'Ein Bot übernimmt deinen Platz.',
      last: 'Sonst spielt niemand, also endet die Partie jetzt, mit dem jetzigen Punktestand.',
      heir: 'Wer bekommt den Tisch?',
    },
  });

  const { me, you, table } = $derived(link.state);
  const playing = $derived(table.phase === 'playing' && you !== null);
  const alone = $derived(table.seats.every((seat) => seat.bot || seat.id === me));
  const heirs = $derived(
    isOwner(link.state) ? people(link.state).filter(({ id }) => id !== me) : [],
  );
  const pending = new Pending<true>();
  let asking = $state<'leave' | 'forget' | null>(null);
  let picked = $state<string>();
  const heir = $derived((heirs.find(({ id }) => id === picked) ?? heirs.at(0))?.id);

  async function leaveForGood(type: 'leave' | 'forget'): Promise<unknown> {
    if (heir && !(await send(link, { type: 'pass_owner', player: heir }))) return false;
    return onleave({ type });
  }
</script>

<div class="stack">
  <button
    class="button primary"
    aria-busy={!!pending.asked}
    onclick={() => pending.asked || pending.during(true, onleave({ type: 'leave_for_today' }))}
    {@attach dead(whyOffline(link))}
  >
    {t.today}
  </button>
  <p class="aside">{t.todayHow} {playing && !alone ? t.standIn : ''}</p>
  <button class="button" onclick={() => (asking = 'leave')}>{t.leave}</button>
  <button class="button grave" onclick={() => (asking = 'forget')}>{t.forget}</button>
</div>

{#if asking}
  {const type = $derived(asking)}
  <Confirm
    title="{t[type]}?"
    text="{t[`${type}How`]} {playing ? (alone ? t.last : t.bot) : ''}"
    action={t[type]}
    danger={type === 'forget'}
    barred={whyOffline(link)}
    onconfirm={() => leaveForGood(type)}
    onclose={() => (asking = null)}
  >
    {#if heirs.length}
      <Pick legend={t.heir} among={heirs} bind:picked={() => heir, (id) => (picked = id)} />
    {/if}
  </Confirm>
{/if}
