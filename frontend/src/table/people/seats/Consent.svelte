<script lang="ts">
  // A yes or a no to someone who asks for a seat, or is at the door.
  import { texts } from '../../../lib/language.svelte';
  import type { Link } from '../../../net/link';
  import { aboveSheets } from '../../../ui/above-sheets';
  import Icon from '../../../ui/Icon.svelte';
  import { sends } from '../../core/send';
  import type { Question } from './questions';
  import Slip from './Slip.svelte';

  interface Props {
    link: Link;
    question: Question;
    /** How many wait behind this one. */
    more: number;
    ondismiss: () => void;
  }
  let { link, question, more, ondismiss }: Props = $props();

  const t = texts({
    en: { yes: 'Yes', no: 'No', dismiss: 'Leave it to the others' },
    de: { yes: 'Ja', no: 'Nein', dismiss: 'Den anderen überlassen' },
  });
  const { type, player, text, warning, seal, optional } = $derived(question);
  const answer = (accept: boolean) => sends(link, { type, player, accept });
</script>

<div>
  <div {@attach aboveSheets}>
    <Slip text={more ? `${text} (+${more})` : text} {warning} {seal}>
      <!-- Someone who only wants the slip out of the way must not turn a colleague away. -->
      {#if optional}
        <button aria-label={t.dismiss} title={t.dismiss} onclick={ondismiss}>
          <Icon name="close" size={18} />
        </button>
      {:else}
        <button {@attach answer(false)}>{t.no}</button>
      {/if}
      <button class="yes" {@attach answer(true)}>{t.yes}</button>
    </Slip>
  </div>
</div>

<style>
  div {
    display: contents;
  }
</style>
