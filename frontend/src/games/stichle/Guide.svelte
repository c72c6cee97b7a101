<script lang="ts">
  import { texts } from '../../lib/language.svelte';
  import Card from './deck/Card.svelte';
  import { SPECIALS } from './deck/cards';
  import { cardName, ruleOf } from './deck/names';
  import { BIDDINGS, biddingTexts, foreheadTexts } from './house-rules';
  import UnaskedHints from './play/hints/UnaskedHints.svelte';
  import { signed } from './pad/texts';
  import Lesson from './lesson/Lesson.svelte';

  const t = texts({
    en: {
      learn: 'Learn in two minutes',
      trick: 'What a trick is',
      trickText:
        'Everyone plays one card, in turn. Those cards are a trick, and the best of them takes it. A round has as many tricks as you hold cards.',
      house: 'House rules, if the table plays them',
      bid: 'Say how many tricks you’ll take',
      bidText:
        'Each round you hold more cards. One more is turned up, and its element is trump. A Wizard lets the dealer choose; a Jester or an empty deck means no trump. Look at your hand, then bid: tap a number, and tap it again.',
      follow: 'Follow the element',
      followText:
        'Drag a card up, or tap it twice. If you hold the element that was led, you must play it, or a Wizard or a Jester. Whoever takes the trick leads the next.',
      trump: 'In these tricks, fire is trump.',
      takes: 'takes the trick',
      led: 'The highest card of the element led takes the trick\u00a0…',
      trumped: '…\u00a0unless there is a trump: then the highest trump does.',
      wizard: 'The first Wizard beats everything. If it is led, nobody has to follow.',
      jester: 'A Jester loses, and the next card leads. Of Jesters alone, the first wins.',
      score: 'Hit it exactly',
      scoreText:
        'A bid met earns 20 points, and 10 for each trick. Otherwise each trick over or under costs 10.',
      example: (bid: number, taken: number) => `Bid ${bid}, took ${taken}`,
      biddings: 'Three ways to bid',
      keys: 'Keyboard: ← and → go through the bids or your cards, a digit goes to its bid, Enter chooses. P opens the pad, T this trick and L the last. Z takes a bid back. With hints on, H asks for one. S has a screen reader say how things stand.',
    },
    de: {
      learn: 'In zwei Minuten lernen',
      trick: 'Was ein Stich ist',
      trickText:
        'Reihum spielen alle eine Karte. Diese Karten sind ein Stich, und die beste macht ihn. Eine Runde hat so viele Stiche, wie du Karten hast.',
      house: 'Hausregeln, falls der Tisch sie spielt',
      bid: 'Sag deine Stiche an',
      bidText:
        'Jede Runde hast du mehr Karten. Eine weitere wird aufgedeckt, ihr Element ist Trumpf. Bei einem Zauberer wählt, wer gibt; bei einem Narren oder leerem Stapel gibt es keinen. Schau dein Blatt an, dann sag an: Tipp eine Zahl an, und dann noch einmal.',
      follow: 'Bediene das Element',
      followText:
        'Zieh eine Karte nach oben oder tipp sie zweimal an. Hast du das angespielte Element, musst du es legen, oder einen Zauberer oder Narren. Wer den Stich macht, spielt aus.',
      trump: 'In diesen Stichen ist Feuer Trumpf.',
      takes: 'macht den Stich',
      led: 'Die höchste Karte des angespielten Elements macht den Stich\u00a0…',
      trumped: '…\u00a0außer es liegt Trumpf: Dann gewinnt der höchste Trumpf.',
      wizard: 'Der erste Zauberer schlägt alles. Wird er angespielt, muss niemand bedienen.',
      jester: 'Ein Narr verliert, die nächste Karte gibt vor. Unter lauter Narren siegt der erste.',
      score: 'Triff genau',
      scoreText:
        'Stimmt deine Ansage, gibt es 20 Punkte und 10 je Stich. Sonst kostet jeder Stich zu viel oder zu wenig 10.',
      example: (bid, taken) => `${bid} angesagt, ${taken} gemacht`,
      biddings: 'Drei Arten anzusagen',
      keys: 'Tastatur: ← und → gehen durch die Ansagen oder deine Karten, eine Ziffer springt zu ihrer Ansage, Enter wählt. P öffnet den Block, T diesen Stich, L den letzten. Z nimmt eine Ansage zurück. Sind Tipps an, holt H einen. Mit S sagt ein Screenreader den Stand an.',
    },
  });

  const HAND = ['jester-1', 'air-4', 'earth-9', 'water-11', 'fire-13', 'wizard-1'];
  const TRICKS = [
    { rule: 'led', cards: ['water-5', 'water-9', 'earth-13'], winner: 1 },
    { rule: 'trumped', cards: ['water-5', 'water-9', 'fire-2'], winner: 2 },
    { rule: 'wizard', cards: ['fire-13', 'wizard-1', 'wizard-2'], winner: 1 },
    { rule: 'jester', cards: ['jester-1', 'air-3', 'earth-8'], winner: 1 },
  ] as const;
  const SCORES = [
    { bid: 2, taken: 2, points: 40 },
    { bid: 0, taken: 0, points: 20 },
    { bid: 1, taken: 3, points: -20 },
  ];
  let learning = $state(false);
</script>

<div class="guide">
  <figure class="fan" aria-hidden="true">
    {#each HAND as card, index (card)}
      <span class="card" style:transform="rotate({(index - 2.5) * 9}deg)"><Card {card} /></span>
    {/each}
  </figure>
  <button class="button" onclick={() => (learning = true)}>{t.learn}</button>
  <h3>{t.trick}</h3>
  <p>{t.trickText}</p>

  <h3>{t.bid}</h3>
  <p>{t.bidText}</p>

  <h3>{t.follow}</h3>
  <p>{t.followText}</p>
  <p><strong>{t.trump}</strong></p>
  {#each TRICKS as { rule, cards, winner } (rule)}
    <figure class="trick">
      {#each cards as card, index (card)}
        <span class={['card', { winner: index === winner }]}>
          <Card {card} />
          {#if index === winner}<span class="visually-hidden">{t.takes}</span>{/if}
        </span>
      {/each}
      <figcaption>{t[rule]}</figcaption>
    </figure>
  {/each}

  <h3>{t.score}</h3>
  <p>{t.scoreText}</p>
  <dl>
    {#each SCORES as { bid, taken, points } (points)}
      <div>
        <dt>{t.example(bid, taken)}</dt>
        <dd class={{ missed: points < 0 }}>{signed(points)}</dd>
      </div>
    {/each}
  </dl>

  <h3>{t.biddings}</h3>
  {#each BIDDINGS as bidding (bidding)}
    <p><strong>{biddingTexts[bidding].label}.</strong> {biddingTexts[bidding].hint}</p>
  {/each}

  <h3>{t.house}</h3>
  {#each SPECIALS as card (card)}
    <figure class="trick">
      <span class="card"><Card {card} /></span>
      <figcaption><strong>{cardName(card)}.</strong> {ruleOf(card)}</figcaption>
    </figure>
  {/each}
  <p><strong>{foreheadTexts.label}.</strong> {foreheadTexts.hint}</p>
  <div class="hints"><UnaskedHints /></div>
  <p class="keys">{t.keys}</p>
</div>
{#if learning}<Lesson onclose={() => (learning = false)} />{/if}

<style>
  .guide {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 6px;
    overflow-wrap: break-word;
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
    border-radius: var(--radius);
    background: var(--night);
  }
  .card {
    position: relative;
    flex: none;
    forced-color-adjust: none;
    aspect-ratio: 5 / 7;
    border-radius: 5px;
    box-shadow: 0 1px 5px rgb(0 0 0 / 0.6);
  }
  .fan {
    display: grid;
    justify-content: center;
    padding: 16px 0 38px;
  }
  .fan .card {
    grid-area: 1 / 1;
    width: min(72px, 19vw);
    transform-origin: 50% 260%;
  }
  .trick {
    display: flex;
    flex-wrap: wrap;
    gap: 4px;
    align-items: center;
    padding: 14px 10px 10px;
  }
  .trick .card {
    width: min(46px, 15vw);
  }
  .trick .winner {
    box-shadow:
      0 0 0 2px var(--gold),
      0 0 14px rgb(230 185 84 / 0.6);
    translate: 0 -5px;
  }
  figcaption {
    flex: 1 1 5em;
    padding-left: 8px;
    font-size: 0.875rem;
    line-height: 1.25;
  }
  dl {
    margin-top: 6px;
    padding: 2px 12px;
    border-radius: 9px;
    background: var(--paper);
    color: var(--ink);
  }
  dl div {
    display: flex;
    align-items: center;
    justify-content: space-between;
    padding: 6px 0;
  }
  dl div + div {
    border-top: 1px solid var(--paper-rule);
  }
  dd {
    color: var(--pen);
    font: 700 1.5rem / 1 var(--font-hand);
  }
  .missed {
    color: var(--red-ink);
  }
  .hints {
    margin-top: 14px;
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
