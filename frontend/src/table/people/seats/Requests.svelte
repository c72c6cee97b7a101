<script lang="ts" module>
  import { lazy } from '../../../ui/lazy/lazy';

  const Consent = lazy(() => import('./Consent.svelte'));
  const Offer = lazy(() => import('./Offer.svelte'));
</script>

<script lang="ts">
  // What the table asks and tells: the latecomer's offer, requests for a seat or at the door, and the news.
  import { untrack } from 'svelte';
  import { texts } from '../../../lib/language.svelte';
  import { announce } from '../../shell/announce';
  import type { Link, TableState } from '../../../net/link';
  import { isHost, isolated, isOwner } from '../../core/roles';
  import { botsOnOffer } from './people';

  /** `first` is the state that the page came to the table with. */
  let { link, first }: { link: Link; first?: TableState } = $props();

  const t = texts({
    en: {
      may: (name: string, bot: string) => `May ${name} take over from ${bot}?`,
      knocks: (name: string, more: number) =>
        `${name} is knocking${more ? `, and ${more} more` : ''}. Let them in?`,
      you: (device: string) => `Is that you, on another device${device}?`,
      claims: (name: string, device: string) => `A new device${device} says it is ${name}. Is it?`,
    },
    de: {
      may: (name, bot) => `Darf ${name} für ${bot} übernehmen?`,
      knocks: (name, more) =>
        `${name} klopft an${more ? `, und ${more} weitere` : ''}. Hereinlassen?`,
      you: (device) => `Bist du das, auf einem anderen Gerät${device}?`,
      claims: (name, device) => `Ein neues Gerät${device} will ${name} sein. Stimmt das?`,
    },
  });

  const table = $derived(link.state.table);
  const watcher = $derived(table.watchers.find(({ id }) => id === link.state.me));
  const request = $derived.by(() => {
    for (const { id, name, asks_for } of isHost(link.state) ? table.watchers : []) {
      const bot = table.seats.find((each) => each.id === asks_for);
      if (bot && table.phase === 'playing')
        return {
          type: 'answer_seat',
          player: id,
          question: t.may(isolated(name), bot.name),
        } as const;
    }
    const [owner, { me }] = [isOwner(link.state), link.state];
    const claim = table.claiming.find(({ player }) => owner || player === me);
    if (claim) {
      const device = claim.device && ` (${claim.device})`;
      const question = claim.player === me ? t.you(device) : t.claims(isolated(claim.name), device);
      return { type: 'admit', player: claim.id, question } as const;
    }
    const [knock, ...more] = owner || isHost(link.state) ? table.knocking : [];
    if (!knock) return null;
    return {
      type: 'admit',
      player: knock.id,
      question: t.knocks(isolated(knock.name), more.length),
    } as const;
  });

  $effect(() => untrack(() => announce(link, first ?? link.state)));
</script>

<p class="visually-hidden" aria-live="polite">{request?.question}</p>
<!-- While the line is down, the top bar has to say so. -->
{#if request && link.online}
  {#key request.player}<Consent {link} {...request} />{/key}
{:else if watcher && botsOnOffer(link.state).length}
  <Offer {link} asked={watcher.asks_for !== null} />
{/if}
