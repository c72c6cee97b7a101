<script lang="ts">
  import { texts } from '../../../lib/language.svelte';
  import type { Link } from '../../../net/link';
  import { whyOffline } from '../../core/send';
  import Sheet from '../../../ui/Sheet.svelte';
  import type { Problem } from '../../../wire.gen';
  import type { Identity } from './identity.svelte';
  import IdentityForm from './IdentityForm.svelte';

  /** With a link, the change also goes to that table. */
  let { link, onclose }: { link?: Link; onclose: () => void } = $props();
  const t = texts({
    en: { title: 'Name and seal', save: 'Save' },
    de: { title: 'Name und Wappen', save: 'Speichern' },
  });

  async function save(who: Identity): Promise<Problem | null> {
    const problem = (await link?.send({ type: 'rename', ...who })) ?? null;
    if (!problem) onclose();
    return problem;
  }
</script>

<Sheet title={t.title} {onclose}>
  <IdentityForm action={t.save} barred={link && whyOffline(link)} onsubmit={save} />
</Sheet>
