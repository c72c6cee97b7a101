<script lang="ts">
  import { texts } from '../../lib/language.svelte';
  import type { Link } from '../../net/link';
  import Confirm from '../../ui/Confirm.svelte';
  import type { PersonView } from '../../wire.gen';
  import { isolated, isOwner } from '../core/roles';
  import { send, whyOffline } from '../core/send';
  import { renewLink } from '../owner/renew';
  import RenewSwitch from '../owner/RenewSwitch.svelte';

  let { link, person, onclose }: { link: Link; person: PersonView; onclose: () => void } = $props();

  const t = texts({
    en: {
      remove: 'Remove',
      title: (name: string) => `Remove ${name}?`,
      text: 'Their devices have to knock to come back.',
      seat: 'A bot takes over the seat and its score.',
    },
    de: {
      remove: 'Entfernen',
      title: (name) => `${name} entfernen?`,
      text: 'Die Geräte der Person müssen anklopfen, um wiederzukommen.',
      seat: 'Ein Bot übernimmt den Platz und die Punkte.',
    },
  });

  const table = $derived(link.state.table);
  const plays = $derived(table.phase !== 'lobby' && table.seats.some(({ id }) => id === person.id));
  let renew = $state(false);

  async function remove(): Promise<boolean> {
    // This sheet goes with the person's row, and its values would with it.
    const [table, renewing] = [link, renew];
    // The removal comes first, or the person's page would fetch the new link.
    if (!(await send(table, { type: 'remove', player: person.id }))) return false;
    if (renewing) await renewLink(table);
    return true;
  }
</script>

<Confirm
  title={t.title(isolated(person.name))}
  text={plays ? `${t.seat} ${t.text}` : t.text}
  action={t.remove}
  barred={whyOffline(link)}
  onconfirm={remove}
  {onclose}
>
  {#if isOwner(link.state)}<RenewSwitch bind:checked={renew} />{/if}
</Confirm>
