<script lang="ts">
  // A big screen before a door. In a member's browser it fetches its own link; elsewhere it knocks.
  import { onMount } from 'svelte';
  import { language, texts } from '../../lib/language.svelte';
  import { parseScreenKey } from '../../lib/typed-code';
  import type { TableState } from '../../net/link';
  import { fetchLinks, knockAsScreen } from '../../net/rest';
  import { tokenFor } from '../../net/tokens';
  import Notice from '../../ui/Notice.svelte';
  import Waiting from '../../ui/Waiting.svelte';
  import type { Problem } from '../../wire.gen';
  import Doorstep from './door/Doorstep.svelte';

  interface Props {
    code: string;
    state: TableState;
    /** It came with a screen's key. */
    keyed: boolean;
    arriving: boolean;
    onpass: (pass: string) => void;
  }
  let { code, state: current, keyed, arriving, onpass }: Props = $props();

  const t = texts({
    en: {
      knocked: 'This screen has knocked',
      seal: 'The table sees this seal. Once someone there lets the screen in, it goes on by itself.',
      own: 'This screen needs its own link',
      renewed: 'This link has been replaced',
      declined: 'This screen wasn’t let in',
      unanswered: 'Nobody came to the door',
      link: 'The screen’s own link works at once. Anyone at the table finds it in the menu, under “Big screen”.',
      knock: 'Knock',
    },
    de: {
      knocked: 'Dieser Bildschirm hat angeklopft',
      seal: 'Am Tisch ist dieses Wappen zu sehen. Sobald jemand aufmacht, geht es hier von selbst weiter.',
      own: 'Dieser Bildschirm braucht seinen eigenen Link',
      renewed: 'Dieser Link wurde ersetzt',
      declined: 'Dieser Bildschirm wurde nicht hereingelassen',
      unanswered: 'Niemand hat aufgemacht',
      link: 'Mit seinem eigenen Link geht es sofort. Alle am Tisch finden ihn im Menü unter „Großer Bildschirm“.',
      knock: 'Anklopfen',
    },
  });

  const knocking = $derived(current.outside === 'knocking');
  const closed = $derived(current.table.door === 'closed');
  const lost = $derived(current.token_lost);
  const title = $derived(
    lost === 'declined' || lost === 'unanswered' ? t[lost] : keyed ? t.renewed : t.own,
  );
  let busy = $state(true);
  let problem = $state.raw<Problem | null>(null);

  async function knock(): Promise<void> {
    busy = true;
    const answer = await knockAsScreen(code);
    problem = answer.problem;
    if (answer.value) onpass(answer.value.token);
    else busy = false;
  }

  onMount(async () => {
    const token = tokenFor(code);
    const links = token ? (await fetchLinks(code, token)).value : null;
    const key = links && parseScreenKey(links.screen_url);
    if (key) onpass(key);
    else if (arriving && !knocking && !closed) await knock();
    else busy = false;
  });
</script>

{#if knocking}
  <Doorstep seal={current.knock_seal} title={t.knocked} text={t.seal}><p>{t.link}</p></Doorstep>
{:else if busy}
  <Waiting />
{:else}
  <Notice
    {title}
    text={problem?.text[language.current] ?? t.link}
    action={closed ? undefined : { label: t.knock, run: knock }}
  />
{/if}
