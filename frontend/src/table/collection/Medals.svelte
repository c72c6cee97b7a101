<!-- A game's achievements: which are earned, which are missing, and what each unlocks. -->
<script lang="ts" generics="Id extends string">
  import type { Snippet } from 'svelte';
  import { texts } from '../../lib/language.svelte';
  import type { Medal } from './medal';
  import Struck from './Struck.svelte';

  interface Props {
    game: string;
    medals: Medal<Id>[];
    /** A small picture of what a medal unlocks. */
    sample: Snippet<[Id]>;
  }
  let { game, medals, sample }: Props = $props();

  const t = texts({
    en: {
      title: (game: string) => `${game}’s medals`,
      of: (done: number, all: number) => `${done} of ${all}`,
      earned: 'Earned',
      missing: 'Not earned yet',
      unlocks: 'Unlocks',
    },
    de: {
      title: (game) => `${game}-Medaillen`,
      of: (done, all) => `${done} von ${all}`,
      earned: 'Verdient',
      missing: 'Noch nicht verdient',
      unlocks: 'Schaltet frei:',
    },
  });

  const title = $props.id();
  const count = $derived(medals.filter(({ earned }) => earned).length);
</script>

<section aria-labelledby={title}>
  <header>
    <h2 id={title}>{t.title(game)}</h2>
    <p>{t.of(count, medals.length)}</p>
  </header>
  <ul>
    {#each medals as medal (medal.id)}
      {const { id, name, description, earned, steps, reward } = $derived(medal)}
      <li class={{ earned }} data-achievement={id} data-earned={earned}>
        <Struck {medal} />
        <div>
          <h3>{name}</h3>
          <span class="visually-hidden">{earned ? t.earned : t.missing}.</span>
          <p>{description}</p>
          {#if steps && !earned}
            <p class="steps">
              <span style:--done="{(100 * steps.done) / steps.of}%"></span>
              {t.of(steps.done, steps.of)}
            </p>
          {/if}
          <p class="reward">
            <span class="visually-hidden">{t.unlocks}</span>
            {reward}
          </p>
        </div>
        <span class="sample">{@render sample(id)}</span>
      </li>
    {/each}
  </ul>
</section>

<style>
  header {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    justify-content: space-between;
    margin-bottom: 12px;
  }
  header p {
    color: var(--gold);
    font: 600 1.5rem/1 var(--font-hand);
  }
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 18.75rem), 1fr));
    gap: 8px;
    padding: 0;
    list-style: none;
  }
  li {
    position: relative;
    display: grid;
    grid-template-columns: 56px minmax(0, 1fr) 40px;
    align-items: center;
    gap: 12px;
    padding: 10px 14px 10px 12px;
    border-radius: var(--radius);
    background: var(--table);
    box-shadow: inset 0 0 0 1px rgb(255 255 255 / 0.06);
  }
  .earned {
    background: radial-gradient(circle at 40px 40%, rgb(230 185 84 / 0.2), #0000 150px)
      var(--raised);
    box-shadow: inset 0 0 0 1px rgb(230 185 84 / 0.35);
  }
  li:not(.earned) > :global(svg) {
    translate: 0 6px;
  }
  h3 {
    font-size: 1.0625rem;
  }
  li p {
    margin-top: 2px;
    color: var(--text-soft);
    font-size: 0.875rem;
    line-height: 1.25;
  }
  li .reward {
    color: var(--gold);
    font-size: 0.8125rem;
  }
  .steps {
    display: flex;
    align-items: center;
    gap: 8px;
  }
  .steps span {
    flex: 1;
    height: 5px;
    border-radius: 3px;
    background: linear-gradient(90deg, var(--gold) var(--done), var(--line) 0);
  }
  .sample {
    position: relative;
    aspect-ratio: 5 / 7;
    border-radius: 4px;
    font-size: 5px;
    rotate: 4deg;
  }
  li:not(.earned) .sample {
    opacity: 0.55;
  }
  @media (max-width: 19.4em) {
    li {
      grid-template-columns: 56px 40px minmax(0, 1fr);
      overflow-wrap: break-word;
    }
    li > div {
      grid-area: 2 / 1 / auto / -1;
    }
  }
</style>
