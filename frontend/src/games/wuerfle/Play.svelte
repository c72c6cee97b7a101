<!-- A match of Würfle: the table, the block and what this player may do with them. -->
<script lang="ts" module>
  import { later } from '../../app/later';

  const Cheer = later(() => import('./play/Cheer.svelte'));
  const Note = later(() => import('./play/Note.svelte'));
  const Hint = later(() => import('./play/Hint.svelte'));
</script>

<script lang="ts">
  import { onMount, tick, untrack } from 'svelte';
  import { MediaQuery } from 'svelte/reactivity';
  import { toastProblem } from '../../ui/toast.svelte';
  import type { Flick, Option } from '../../wire.gen';
  import Block from './block/Block.svelte';
  import { revealHinted } from './block/reveal';
  import { samePlace } from './boxes';
  import DiceTable from './dice/DiceTable.svelte';
  import Actions from './play/Actions.svelte';
  import type { Marks } from './play/Hint.svelte';
  import { focusOption, handleKey } from './play/keys';
  import Layout from './play/Layout.svelte';
  import { keeping, standing } from './play/narrate';
  import { Moves } from './play/moves.svelte';
  import { Show } from './play/show.svelte';
  import Status from './play/Status.svelte';
  import { t } from './play/texts';
  import Totals from './play/Totals.svelte';
  import * as sounds from './sounds';
  import type { MatchState, WuerfleLink } from './types';

  let { link, onshown }: { link: WuerfleLink; onshown: () => void } = $props();

  const wide = new MediaQuery('(min-width: 600px) and (min-aspect-ratio: 1/1)');
  let diceTable = $state<ReturnType<typeof DiceTable>>();
  let paper: HTMLElement;
  /** The seat whose block was asked for. On a phone, no block is up without one. */
  let opened = $state<number | null>(null);
  let chosen = $state.raw<Option | null>(null);
  /** The throw for which a hint was asked. */
  let askedAt = $state('');
  let marks = $state.raw<Marks>({});
  /** The answer to a key, for a screen reader. */
  let answer = $state.raw<{ text: string } | null>(null);

  const first = untrack(() => link.state) as MatchState;
  const moves = new Moves({ move: (move) => link.move(move) }, toastProblem);
  const show = new Show(first, {
    play: (recording) => diceTable?.play(recording),
    recall: () => diceTable?.recall(),
    onturn,
  });
  const { presenter } = show;

  const shown = $derived(presenter.shown);
  const match = $derived(shown.match);
  const kept = $derived(moves.wanted ?? match.kept);
  const mine = $derived(shown.turn !== null);
  const canMove = $derived(mine && link.online && !presenter.busy && !moves.sending);
  const canThrow = $derived(canMove && match.throws_left > 0 && kept.includes(false));
  const canKeep = $derived(canMove && match.throws_left > 0 && match.dice.length > 0);
  const folded = $derived(!wide.current && opened !== null);

  /** Whose block was up last: it stays on the paper while that slides away. */
  let lastOpened = $state(first.you ?? 0);
  const owner = $derived(opened ?? (wide.current ? match.seat : null) ?? lastOpened);
  const options = $derived(owner === match.seat ? match.options : []);
  // A choice holds only for the dice that it was made with.
  const choice = $derived.by(() => {
    const option = options.find((option) => samePlace(chosen, option));
    return mine && option && option.points === chosen?.points ? option : null;
  });
  const offer = $derived.by(() => {
    if (folded && (owner === shown.you || !mine || !match.dice.length)) return 'table';
    return mine && match.dice.length ? 'write' : 'block';
  });
  const hints = $derived(shown.table.settings.hints && shown.you !== null);
  const canAsk = $derived(hints && mine && match.options.length > 0);
  const thisThrow = $derived(`${match.round}.${match.throws_left}`);
  const asked = $derived(canAsk && askedAt === thisThrow);
  const prompt = $derived.by(() => {
    if (!canMove || folded || asked) return null;
    if (!match.throws_left) return t.chooseHint;
    if (match.round > 1 || kept.includes(true)) return null;
    return match.dice.length ? t.keepHint : t.flickHint;
  });

  onMount(() => {
    onturn(first);
    return show.follow(link);
  });

  $effect(() => {
    if (show.over) untrack(onshown);
  });

  function open(seat: number | null): void {
    opened = seat;
    lastOpened = seat ?? lastOpened;
    chosen = null;
  }

  /** Sets the scene for this player's turn and clears it after; other turns leave it alone. */
  function onturn(state: MatchState): void {
    if (state.turn !== null) open(state.match.throws_left ? null : state.you);
    else if (mine) open(null);
  }

  async function throwDice(flick?: Flick): Promise<void> {
    if (!canThrow) return;
    open(null);
    diceTable?.release(flick);
    if (!(await moves.throw(flick))) diceTable?.recall();
  }

  function toggle(die: number): void {
    if (!canKeep) return;
    moves.toggle(die, match.kept);
    sounds.keep(kept[die]);
    answer = { text: keeping(match.dice, kept) };
  }

  function pick(option: Option): void {
    if (samePlace(choice, option)) write();
    else chosen = option;
  }

  function write(): void {
    if (canMove && choice) void moves.write(choice);
  }

  function toggleHint(): void {
    if (canAsk) askedAt = asked ? '' : thisThrow;
  }

  async function showHint(writes: boolean): Promise<void> {
    open(writes ? shown.you : null);
    await tick();
    revealHinted(paper);
  }

  async function walk(step: 1 | -1): Promise<void> {
    if (!mine || !match.options.length) return;
    if (opened !== shown.you) open(shown.you);
    await tick();
    focusOption(paper, step);
  }

  function onblock(event: MouseEvent): void {
    if (offer === 'table') return open(null);
    open(shown.you ?? match.seat ?? 0);
    // A click without a count comes from the keyboard.
    if (!event.detail || wide.current) void walk(1);
  }

  function onkeydown(event: KeyboardEvent): void {
    // The final screen lies on top by then, and needs the keys for scrolling.
    if (shown.table.phase !== 'playing') return;
    const back = () => (choice ? (chosen = null) : open(null));
    const say = () => (answer = { text: standing(shown, kept) });
    handleKey(event, { throw: throwDice, toggle, walk, hint: toggleHint, standing: say, back });
  }
</script>

<svelte:window {onkeydown} />

<Layout wide={wide.current} blockUp={folded}>
  {#snippet status()}
    <Status state={shown} />
  {/snippet}
  {#snippet table()}
    <DiceTable
      bind:this={diceTable}
      dice={match.dice}
      {kept}
      {canThrow}
      {canKeep}
      {folded}
      hinted={marks.dice}
      onflick={throwDice}
      ontoggle={toggle}
    />
  {/snippet}
  {#snippet block()}
    <div class="paper" bind:this={paper}>
      <Block
        title={shown.table.seats[owner].name}
        columns={match.blocks[owner].columns}
        grandTotal={match.totals[owner]}
        current={match.column}
        {options}
        chosen={choice}
        fresh={show.writing?.seat === owner ? show.writing : null}
        hinted={owner === shown.you ? marks.place : undefined}
        onpick={mine ? pick : undefined}
      />
    </div>
  {/snippet}
  {#snippet notes()}
    {#if prompt}<p class="hint">{prompt}</p>{/if}
    {#if hints}<Hint {shown} {asked} onmarks={(next) => (marks = next)} onanswer={showHint} />{/if}
    {#key show.entry}
      {#if !asked && show.entry && (show.entry.written.seat !== shown.you || show.entry.stoodIn)}
        <Note entry={show.entry} />
      {/if}
    {/key}
    {#key show.cheer}
      {#if show.cheer}<Cheer text={show.cheer.text} />{/if}
    {/key}
  {/snippet}
  {#snippet actions()}
    <Actions
      throwsLeft={match.throws_left}
      {canThrow}
      {offer}
      chosen={choice}
      hint={hints ? (asked ? 'shown' : canAsk ? 'ready' : 'locked') : null}
      onhint={toggleHint}
      onthrow={() => throwDice()}
      {onblock}
      onwrite={write}
    />
  {/snippet}
  {#snippet totals()}
    <Totals
      seats={shown.table.seats}
      totals={match.totals}
      open={wide.current ? owner : opened}
      now={() => link.now()}
      onpick={(seat) => open(seat === opened ? null : seat)}
    />
  {/snippet}
</Layout>

<div class="visually-hidden" role="log" aria-live="polite">
  {#each show.lines as line (line)}<p>{line.text}</p>{/each}
</div>
<div class="visually-hidden" aria-live="polite">
  {#key answer}{#if answer}<p>{answer.text}</p>{/if}{/key}
</div>

<style>
  .paper {
    height: 100%;
  }
  .hint {
    margin: 0;
    padding: 5px 14px;
    border-radius: 999px;
    background: rgb(15 20 29 / 0.7);
    color: var(--text-soft);
    font-size: 14px;
    text-align: center;
  }
</style>
