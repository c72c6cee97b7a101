<script lang="ts">
  // A latecomer's way into the match: ask for a bot's seat, then wait for the host.
  import { texts } from '../../../lib/language.svelte';
  import Icon from '../../../ui/Icon.svelte';
  import type { Link } from '../../../net/link';
  import { sends } from '../../core/send';
  import JoinIn from './JoinIn.svelte';
  import Slip from './Slip.svelte';

  let { link, asked }: { link: Link; asked: boolean } = $props();

  const t = texts({
    en: {
      offer: 'Take over from a bot?',
      join: 'Join in',
      watch: 'Just watch',
      waiting: 'Waiting for the host’s yes\u00a0…',
      withdraw: 'Withdraw',
    },
    de: {
      offer: 'Für einen Bot übernehmen?',
      join: 'Einsteigen',
      watch: 'Nur zuschauen',
      waiting: 'Die Tischleitung ist gefragt\u00a0…',
      withdraw: 'Zurückziehen',
    },
  });

  let choosing = $state(false);
  let folded = $state(false);
</script>

{#if link.online && (asked || !folded)}
  <Slip text={asked ? t.waiting : t.offer}>
    <!-- One button for both, so that the focus stays where it was. -->
    <button
      class={{ yes: !asked }}
      onclick={() => (choosing = !asked)}
      {@attach asked && sends(link, { type: 'ask_seat', player: null })}
    >
      {asked ? t.withdraw : t.join}
    </button>
    {#if !asked}
      <button aria-label={t.watch} title={t.watch} onclick={() => (folded = true)}>
        <Icon name="close" size={18} />
      </button>
    {/if}
  </Slip>
{/if}
<p class="visually-hidden" role="status">{asked ? t.waiting : ''}</p>

{#if choosing}<JoinIn {link} onclose={() => (choosing = false)} />{/if}
