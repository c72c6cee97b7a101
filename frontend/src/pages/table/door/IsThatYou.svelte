<script lang="ts">
  // Someone has given the name of one of the table's members.
  import { texts } from '../../../lib/language.svelte';
  import { isolated } from '../../../table/core/roles';
  import { Pending } from '../../../ui/pending.svelte';
  import Sheet from '../../../ui/Sheet.svelte';
  import { toastProblem } from '../../../ui/toast.svelte';
  import type { Problem } from '../../../wire.gen';

  interface Props {
    name: string;
    onanswer: (yes: boolean) => Promise<Problem | null>;
    onclose: () => void;
  }
  let { name, onanswer, onclose }: Props = $props();

  const t = texts({
    en: {
      title: (name: string) => `${name} is a member here. Is that you?`,
      text: 'If so, another of your devices or the table’s owner lets you in, and you keep your season.',
      yes: 'Yes, that’s me',
      no: 'No, I’m new here',
    },
    de: {
      title: (name) => `${name} gibt es hier schon. Bist du das?`,
      text: 'Dann lässt dich ein anderes deiner Geräte herein, oder wem der Tisch gehört, und deine Saison bleibt dir.',
      yes: 'Ja, das bin ich',
      no: 'Nein, ich bin neu',
    },
  });
  const pending = new Pending<boolean>();

  async function answer(yes: boolean): Promise<void> {
    if (!pending.asked) await pending.during(yes, onanswer(yes).then(toastProblem));
  }
</script>

<Sheet title={t.title(isolated(name))} {onclose}>
  <div>
    <p>{t.text}</p>
    {#each [true, false] as yes (yes)}
      <button
        class={['button', { primary: yes }]}
        aria-busy={pending.asked?.value === yes}
        onclick={() => answer(yes)}
      >
        {yes ? t.yes : t.no}
      </button>
    {/each}
  </div>
</Sheet>

<style>
  div {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 12px;
  }
  p {
    margin-bottom: 8px;
    color: var(--text-soft);
  }
</style>
