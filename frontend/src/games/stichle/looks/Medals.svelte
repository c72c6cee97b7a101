<!-- The twelve achievements: which are earned, which are missing, and what each unlocks. -->
<script lang="ts">
  import { texts } from '../../../lib/language.svelte';
  import Back from '../deck/Back.svelte';
  import { ACHIEVEMENTS, isEarned, progress } from '../record/achievements';
  import { rewardFor } from './looks.svelte';
  import Medal from './Medal.svelte';
  import { rewardName } from './names';
  import Surface from './Surface.svelte';

  const t = texts({
    en: {
      title: 'Stichle’s medals',
      of: (done: number, all: number) => `${done} of ${all}`,
      earned: 'Earned',
      missing: 'Not earned yet',
      unlocks: 'Unlocks',
    },
    de: {
      title: 'Stichle-Medaillen',
      of: (done, all) => `${done} von ${all}`,
      earned: 'Verdient',
      missing: 'Noch nicht verdient',
      unlocks: 'Schaltet frei:',
    },
  });

  const title = $props.id();
  const count = $derived(ACHIEVEMENTS.filter(({ id }) => isEarned(id)).length);
</script>

<section aria-labelledby={title}>
  <header>
    <h2 id={title}>{t.title}</h2>
    <p>{t.of(count, ACHIEVEMENTS.length)}</p>
  </header>
  <ul>
    {#each ACHIEVEMENTS as { id, name, description } (id)}
      {const earned = $derived(isEarned(id))}
      {const steps = $derived(progress(id))}
      {const reward = $derived(rewardFor(id))}
      <li class={{ earned }} data-achievement={id} data-earned={earned}>
        <Medal {id} {earned} />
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
            {rewardName(reward)}
          </p>
        </div>
        <span class="sample">
          {#if reward.part === 'table'}
            <Surface table={reward.value} scale={0.4} />
          {:else}
            <Back
              back={reward.part === 'back' ? reward.value : 'lattice'}
              gilded={reward.part === 'gilded'}
            />
          {/if}
        </span>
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
