<script lang="ts">
  import { texts } from '../../lib/language.svelte';
  import { boxNames } from './boxes';
  import Die from '../../kits/dice/Die.svelte';
  import type { Box } from './types';
  import { variantTexts } from './variant-texts';
  import { VARIANTS } from './variants';

  const t = texts({
    en: {
      throw: 'Throw up to three times',
      throwText: 'Flick the dice across the table. Tap a die to keep it, and again to let it go.',
      write: 'Write one box',
      writeText:
        'A gold box shows the points that it would add. Tap a box, then confirm it. A 0 crosses it out. When all boxes are full, the highest total wins.',
      bonus: 'Go for the bonus',
      bonusText: '63 points from ones to sixes earn 35 more. Three of each number are just enough.',
      variants: 'Three sets of rules',
      keys: 'Keyboard: Space throws, 1 to 5 keep a die, ↑ and ↓ go through the boxes, Enter chooses and writes. With hints on, H asks for one. S has a screen reader say how things stand.',
      pips: 'only that number',
      all: 'all pips count',
      house: 'three and two',
      four: 'four in a row',
      five: 'five in a row',
      alike: 'five alike',
      anything: 'anything, all pips',
    },
    de: {
      throw: 'Würfle bis zu dreimal',
      throwText:
        'Schnipp die Würfel über den Tisch. Tipp einen an, um ihn zu behalten, und noch einmal, um ihn freizugeben.',
      write: 'Trag ein Feld ein',
      writeText:
        'Ein goldenes Feld zeigt, wie viele Punkte es bringen würde. Tipp ein Feld an und bestätige es. Eine 0 streicht es. Sind alle Felder voll, gewinnt die höchste Summe.',
      bonus: 'Hol dir den Bonus',
      bonusText:
        'Für 63 Punkte von Einser bis Sechser gibt es 35 dazu. Drei von jeder Zahl reichen genau.',
      variants: 'Drei Regelwerke',
      keys: 'Tastatur: Die Leertaste würfelt, 1 bis 5 behalten einen Würfel, ↑ und ↓ gehen durch die Felder, Enter wählt und trägt ein. Sind Tipps an, holt H einen. Mit S sagt ein Screenreader den Stand an.',
      pips: 'nur diese Zahl',
      all: 'alle Augen zählen',
      house: 'drei und zwei',
      four: 'vier in Folge',
      five: 'fünf in Folge',
      alike: 'fünf Gleiche',
      anything: 'beliebig, alle Augen',
    },
  });

  /** The first `counted` dice are the ones that matter. */
  type Example = [box: Box, rule: keyof typeof t, dice: number[], counted: number, points: number];
  const EXAMPLES: Example[] = [
    ['fours', 'pips', [4, 4, 4, 2, 6], 3, 12],
    ['three_of_a_kind', 'all', [3, 3, 3, 4, 5], 5, 18],
    ['four_of_a_kind', 'all', [5, 5, 5, 5, 2], 5, 22],
    ['full_house', 'house', [2, 2, 2, 6, 6], 5, 25],
    ['small_straight', 'four', [1, 2, 3, 4, 6], 4, 30],
    ['large_straight', 'five', [2, 3, 4, 5, 6], 5, 40],
    ['wuerfle', 'alike', [6, 6, 6, 6, 6], 5, 50],
    ['chance', 'anything', [1, 3, 5, 6, 6], 5, 21],
  ];
</script>

<div class="guide">
  <figure aria-hidden="true">
    {#each [5, 5, 5] as face, die (die)}<span class="kept"><Die {face} size={40} /></span>{/each}
    <span style:transform="rotate(-16deg)"><Die face={2} size={40} /></span>
    <span style:transform="rotate(21deg)"><Die face={6} size={40} /></span>
  </figure>
  <h3>{t.throw}</h3>
  <p>{t.throwText}</p>

  <h3>{t.write}</h3>
  <p>{t.writeText}</p>
  <ul>
    {#each EXAMPLES as [box, rule, dice, counted, points] (box)}
      <li>
        <span class="box">{boxNames[box]} <small>{t[rule]}</small></span>
        <span class="example">
          {#each dice as face, die (die)}
            <span class={{ idle: die >= counted }}><Die {face} size={22} /></span>
          {/each}
          <b>{points}</b>
        </span>
      </li>
    {/each}
  </ul>

  <h3>{t.bonus}</h3>
  <p>{t.bonusText}</p>

  <h3>{t.variants}</h3>
  {#each VARIANTS as variant (variant)}
    <p><strong>{variantTexts[variant].label}.</strong> {variantTexts[variant].hint}</p>
  {/each}
  <p class="keys">{t.keys}</p>
</div>

<style>
  .guide {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 6px;
  }
  h3 {
    margin-top: 14px;
    font-size: 1.125rem;
  }
  p {
    color: var(--text-soft);
  }
  strong {
    color: var(--text);
  }
  figure {
    display: flex;
    flex-wrap: wrap;
    gap: 16px;
    justify-content: center;
    padding: 20px 6px;
    border-radius: var(--radius);
    background: var(--night);
  }
  figure span {
    display: flex;
  }
  .kept {
    border-radius: 9px;
    outline: 2px solid var(--gold);
    outline-offset: 3px;
  }
  ul {
    margin-top: 6px;
    padding: 2px 12px;
    border-radius: 9px;
    background: var(--paper);
    color: var(--ink);
  }
  li {
    display: flex;
    flex-wrap: wrap;
    gap: 3px;
    align-items: center;
    padding: 5px 0;
  }
  li + li {
    border-top: 1px solid var(--paper-rule);
  }
  .box {
    display: grid;
    flex: 1 0 5.5rem;
    font-size: 0.875rem;
    font-weight: 600;
    line-height: 1.2;
  }
  small {
    color: var(--ink-soft);
    font-weight: 400;
  }
  .example {
    display: flex;
    flex-wrap: wrap;
    gap: 3px;
    align-items: center;
  }
  .idle {
    opacity: 0.35;
  }
  b {
    width: 1.25em;
    color: var(--pen);
    font: 700 1.5rem / 1 var(--font-hand);
    text-align: right;
  }
  .keys {
    margin-top: 14px;
    font-size: 0.875rem;
  }
  @media (hover: none) {
    .keys {
      display: none;
    }
  }
</style>
