<script lang="ts" module>
  export type Panel =
    | 'menu'
    | 'guide'
    | 'looks'
    | 'welcome'
    | 'invite'
    | 'screen'
    | 'end'
    | 'leave'
    | 'season'
    | 'joinIn'
    | 'devices'
    | 'owner'
    | 'handOver';
</script>

<script lang="ts">
  import type { Component, Snippet } from 'svelte';
  import InstallButton from '../../ui/InstallButton.svelte';
  import { texts } from '../../lib/language.svelte';
  import MuteButton from '../../ui/sound/MuteButton.svelte';
  import Confirm from '../../ui/Confirm.svelte';
  import Icon, { type IconName } from '../../ui/Icon.svelte';
  import LanguageButton from '../../ui/LanguageButton.svelte';
  import Sheet from '../../ui/Sheet.svelte';
  import Directions from '../big/Directions.svelte';
  import ChatMark from '../owner/ChatMark.svelte';
  import HostMenu from './HostMenu.svelte';
  import type { Command, Link } from '../../net/link';
  import JoinIn from '../people/seats/JoinIn.svelte';
  import Players from '../people/Players.svelte';
  import { isHost, isOwner } from '../core/roles';
  import { botsOnOffer } from '../people/seats/people';
  import { send, whyOffline } from '../core/send';
  import Welcome from './Welcome.svelte';
  import Devices from '../people/members/Devices.svelte';
  import HandOver from '../people/members/HandOver.svelte';
  import Leaving from '../people/members/Leaving.svelte';
  import Owner from '../owner/Owner.svelte';
  import LegalLinks from './LegalLinks.svelte';
  import NotifySwitch from '../attention/NotifySwitch.svelte';
  import Season from '../season/Season.svelte';

  interface Props {
    panel: Panel | null;
    link: Link;
    Guide: Component;
    Looks?: Component;
    invite?: Snippet<[small?: boolean]>;
    onleave: (how?: Command) => unknown;
    /** The match lives in the page: leaving loses nothing, and nobody else is affected. */
    alone: boolean;
  }
  let { panel = $bindable(), link, Guide, Looks, invite, onleave, alone }: Props = $props();

  const t = texts({
    en: {
      menu: 'At the table',
      guide: 'How to play',
      looks: 'Looks',
      invite: 'Invite',
      screen: 'Big screen',
      season: 'Season',
      joinIn: 'Take a bot’s seat',
      devices: 'Your devices',
      owner: 'Your table',
      handOver: 'Change the host',
      end: 'End match',
      leave: 'Leave table',
      home: 'Start page',
      endAloneText: 'It ends with the scores as they stand, and won’t count for your record.',
      endTitle: 'End the match?',
      endText: 'It ends for everyone, with the scores as they stand.',
    },
    de: {
      menu: 'Am Tisch',
      guide: 'So geht’s',
      looks: 'Aussehen',
      invite: 'Einladen',
      screen: 'Großer Bildschirm',
      season: 'Saison',
      joinIn: 'Einsteigen',
      devices: 'Deine Geräte',
      owner: 'Dein Tisch',
      handOver: 'Leitung wechseln',
      end: 'Partie beenden',
      leave: 'Tisch verlassen',
      home: 'Startseite',
      endAloneText: 'Sie endet mit dem jetzigen Punktestand und zählt nicht für deine Bilanz.',
      endTitle: 'Partie beenden?',
      endText: 'Sie endet für alle, mit dem jetzigen Punktestand.',
    },
  });

  const phase = $derived(link.state.table.phase);
  const playing = $derived(phase === 'playing');
  const onclose = (): null => (panel = null);

  // A sheet goes with the role that it needs, and doesn't come back with it.
  $effect(() => {
    const [owner, host] = [isOwner(link.state), isHost(link.state)];
    const allowed: Partial<Record<Panel, boolean>> = { owner, handOver: owner || host, end: host };
    if (panel && allowed[panel] === false) onclose();
  });
</script>

{#snippet entry(target: Exclude<Panel, 'welcome'>, icon: IconName)}
  <button class="button" onclick={() => (panel = target)}>
    <Icon name={icon} size={20} />{t[target]}
    {#if target === 'owner'}<ChatMark {link} />{/if}
  </button>
{/snippet}

{#if panel === 'menu'}
  <Sheet title={t.menu} {onclose}>
    <div class="entries">
      {#if botsOnOffer(link.state).length}{@render entry('joinIn', 'plus')}{/if}
      {@render entry('guide', 'book')}
      {#if Looks}{@render entry('looks', 'eye')}{/if}
      {#if invite}
        {@render entry('invite', 'share')}
        {@render entry('screen', 'screen')}
        {@render entry('season', 'medal')}
        {@render entry('devices', 'phone')}
        {#if isOwner(link.state)}{@render entry('owner', 'key')}{/if}
        {#if isOwner(link.state) && !isHost(link.state)}{@render entry('handOver', 'swap')}{/if}
      {/if}
      <MuteButton class="button" />
      <LanguageButton class="button" />
      <InstallButton />
      {#if alone}
        <button class="button" onclick={() => onleave()}>
          <Icon name="leave" size={20} />{t.home}
        </button>
      {:else}
        {@render entry('leave', 'leave')}
      {/if}
    </div>
    {#if !alone}<div class="switches"><NotifySwitch /></div>{/if}
    {#if isHost(link.state) && (playing || !alone)}
      <HostMenu {link} {alone} {onclose}>
        <div class="entries">
          {#if !alone}{@render entry('handOver', 'swap')}{/if}
          {#if playing}{@render entry('end', 'close')}{/if}
        </div>
      </HostMenu>
    {/if}
    {#if phase !== 'lobby'}<Players {link} />{/if}
    {#if !alone}<LegalLinks />{/if}
  </Sheet>
{:else if panel === 'guide'}
  <Sheet title={t.guide} {onclose}><Guide /></Sheet>
{:else if panel === 'looks' && Looks}
  <Sheet title={t.looks} {onclose}><Looks /></Sheet>
{:else if panel === 'welcome'}
  <Welcome {link} title={t.guide} {onclose}><Guide /></Welcome>
{:else if panel === 'screen'}
  <Sheet title={t.screen} {onclose}><Directions table={link.state.table} /></Sheet>
{:else if panel === 'invite'}
  <Sheet title={t.invite} {onclose}>{@render invite?.()}</Sheet>
{:else if panel === 'season'}
  <Sheet title={t.season} {onclose} tall><Season {link} /></Sheet>
{:else if panel === 'joinIn'}
  <JoinIn {link} {onclose} />
{:else if panel === 'devices'}
  <Sheet title={t.devices} {onclose}><Devices {link} /></Sheet>
{:else if panel === 'owner' && isOwner(link.state)}
  <Sheet title={t.owner} {onclose}><Owner {link} /></Sheet>
{:else if panel === 'handOver'}
  <HandOver {link} {onclose} />
{:else if panel === 'end'}
  <Confirm
    title={t.endTitle}
    text={alone ? t.endAloneText : t.endText}
    action={t.end}
    barred={whyOffline(link)}
    onconfirm={() => send(link, { type: 'end' })}
    {onclose}
  />
{:else if panel === 'leave'}
  <Sheet title={t.leave} {onclose}><Leaving {link} {onleave} /></Sheet>
{/if}

<style>
  .entries {
    display: flex;
    flex-wrap: wrap;
    gap: 10px;
    margin-bottom: 12px;
    font-size: 0.9375rem;
  }
  .entries > :global(*) {
    flex: 1 1 max(45%, 8em);
    padding-inline: 8px;
  }
  .switches {
    display: grid;
    gap: 12px;
    margin-block: 16px 12px;
  }
</style>
