<script lang="ts">
  // Nothing can be merged before its preview has been shown.
  import { language } from '../../lib/language.svelte';
  import type { Link } from '../../net/link';
  import Confirm from '../../ui/Confirm.svelte';
  import type { Member } from '../../wire.gen';
  import { isolated } from '../core/roles';
  import { send, whyOffline } from '../core/send';
  import { fetchMerge } from '../people/members/fetch';
  import { fetched } from '../people/members/fetched.svelte';
  import Pick from '../people/seats/Pick.svelte';
  import { mergeObstacle } from './merging';
  import { t } from './texts';

  interface Props {
    link: Link;
    member: Member;
    others: Member[];
    about: (member: Member) => string;
    onclose: () => void;
  }
  let { link, member, others, about, onclose }: Props = $props();

  let into = $state<string>();
  const obstacleFor = (other: string) => mergeObstacle(link.state, member.id, other);
  const obstacle = $derived(into ? obstacleFor(into) : null);
  const note = (other: Member): string => (obstacleFor(other.id) ? t.mergeLater : about(other));
  const answer = fetched(
    () => `${into} ${obstacle}`,
    () => (into && !obstacle ? fetchMerge(link.state.table.code, member.id, into) : undefined),
  );
  const preview = $derived(answer()?.value?.into.id === into ? answer()?.value : null);
  const text = $derived.by(() => {
    if (obstacle) return t[obstacle];
    if (!preview) return answer()?.problem?.text[language.current] ?? t.mergePick;
    const [gone, kept] = [isolated(preview.player.name), isolated(preview.into.name)];
    const effect = t.mergeText(gone, kept, t.figures(preview.merged.matches, preview.merged.wins));
    return preview.shared ? `${effect} ${t.mergeShared(preview.shared, kept)}` : effect;
  });
</script>

<Confirm
  title={t.merge}
  {text}
  action={t.mergeAction}
  danger
  barred={obstacle ? text : preview ? whyOffline(link) : t.mergePick}
  onconfirm={() => into && send(link, { type: 'merge', player: member.id, into })}
  {onclose}
>
  <Pick legend={t.mergeWhich} among={others} {note} bind:picked={into} />
</Confirm>
