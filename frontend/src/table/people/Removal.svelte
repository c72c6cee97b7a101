<script lang="ts">
  import { texts } from '../../lib/language.svelte';
  import type { Link } from '../../net/link';
  import Confirm from '../../ui/Confirm.svelte';
  import Switch from '../../ui/Switch.svelte';
  import type { PersonView } from '../../wire.gen';
  import { isolated, isOwner } from '../core/roles';
  import { send, whyOffline } from '../core/send';

  let { link, person, onclose }: { link: Link; person: PersonView; onclose: () => void } = $props();

  const t = texts({
    en: {
      remove: 'Remove',
      title: (name: string) => `Remove ${name}?`,
      text: 'Their devices have to knock to come back.',
      seat: 'A bot takes over the seat and its score.',
      knock: 'Have all newcomers knock',
      knockHint: 'Otherwise another browser gets them in again.',
    },
    de: {
      remove: 'Entfernen',
      title: (name) => `${name} entfernen?`,
      text: 'Die Geräte der Person müssen anklopfen, um wiederzukommen.',
      seat: 'Ein Bot übernimmt den Platz und die Punkte.',
      knock: 'Alle Neuen müssen anklopfen',
      knockHint: 'Sonst reicht ein anderer Browser, um wieder hereinzukommen.',
    },
  });

  const table = $derived(link.state.table);
  const plays = $derived(table.phase !== 'lobby' && table.seats.some(({ id }) => id === person.id));
  let knock = $state(false);

  async function remove(): Promise<boolean> {
    if (knock && !(await send(link, { type: 'set_door', door: 'knock' }))) return false;
    return send(link, { type: 'remove', player: person.id });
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
  {#if isOwner(link.state) && (table.door === 'open' || knock)}
    <div>
      <Switch label={t.knock} hint={t.knockHint} checked={knock} onchange={(on) => (knock = on)} />
    </div>
  {/if}
</Confirm>

<style>
  div {
    margin-bottom: 12px;
  }
</style>
