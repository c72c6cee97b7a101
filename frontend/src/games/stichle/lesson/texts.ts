import { texts } from '../../../lib/language.svelte';

/** `turns` has a sentence for each of the learner's moves, by round; `results` one for each round. */
export const t = texts({
  en: {
    title: 'Learn in two minutes',
    close: 'End the lesson',
    you: 'You',
    another: 'At a table you could. Here, take the one with the bulb.',
    turns: [
      [
        'Everyone plays one card. Together they are a trick, and the best card takes it. First you bid how many tricks you’ll take. A 12 is high: bid 1.',
        'You lead. Your card’s element, Water, is the one that counts in this trick. Drag it up, or tap it twice.',
      ],
      [
        'The card turned up at the top makes Fire trump. Any trump beats all other elements. You hold one, so bid 1.',
        'Earth was led. If you hold that element, you must follow it. So your trump has to wait: play Earth 3.',
        'Now Air was led, and you have none. You may play any card: trump it with Fire 9.',
      ],
      [
        'A Wizard beats everything and a Jester nothing. Both may always be played. Bid 1, for the Wizard.',
        'Your Air 12 might take a trick that you didn’t bid. Stay out of it with the Jester.',
        'The highest trump is on the table. Your Wizard beats even that.',
        'You have your one trick, and must not take another. Lead your last card, and hope for a trump.',
      ],
    ],
    results: [
      'Fire 13 was higher, but only the element led counts. You bid 1 and took 1: that’s 20 points, and 10 for the trick.',
      'Exactly right again. Whoever misses their bid loses 10 for each trick too many or too few.',
      'Trumped, just as you needed. It’s not the most tricks that win, but the exact number.',
    ],
    done: 'That’s Stichle',
    doneText:
      'At a table, hands go on growing round by round, and the highest score wins. Hold a card to see it large, and tap the trick to see who played what.',
    again: 'Once more',
    finish: 'Done',
  },
  de: {
    title: 'In zwei Minuten lernen',
    close: 'Lektion beenden',
    you: 'Du',
    another: 'Am Tisch dürftest du das. Nimm hier, was die Glühbirne zeigt.',
    turns: [
      [
        'Alle spielen eine Karte. Zusammen sind sie ein Stich, die beste macht ihn. Vorher sagst du an, wie viele Stiche du machst. Eine 12 ist hoch: Sag 1 an.',
        'Du spielst aus. Das Element deiner Karte, Wasser, zählt in diesem Stich. Zieh sie hoch oder tipp sie zweimal an.',
      ],
      [
        'Die aufgedeckte Karte oben macht Feuer zum Trumpf. Jeder Trumpf schlägt alle anderen Elemente. Du hast einen, also sag 1 an.',
        'Erde wurde ausgespielt. Wer das Element hat, muss es bedienen. Dein Trumpf muss also warten: Spiel Erde 3.',
        'Jetzt liegt Luft, und du hast keine. Du darfst jede Karte spielen: Stich mit Feuer 9.',
      ],
      [
        'Ein Zauberer schlägt alles, ein Narr nichts. Beide darfst du immer spielen. Sag 1 an, für den Zauberer.',
        'Deine Luft 12 könnte einen Stich machen, den du nicht angesagt hast. Halt dich mit dem Narren heraus.',
        'Der höchste Trumpf liegt auf dem Tisch. Dein Zauberer schlägt sogar den.',
        'Du hast deinen Stich und darfst keinen mehr machen. Spiel die letzte Karte aus und hoff auf einen Trumpf.',
      ],
    ],
    results: [
      'Feuer 13 war höher, aber nur das ausgespielte Element zählt. 1 angesagt, 1 gemacht: Das gibt 20 Punkte und 10 für den Stich.',
      'Wieder genau richtig. Wer danebenliegt, verliert 10 für jeden Stich zu viel oder zu wenig.',
      'Getrumpft, wie du es brauchtest. Es gewinnen nicht die meisten Stiche, sondern die genaue Zahl.',
    ],
    done: 'Das ist Stichle',
    doneText:
      'Am Tisch wächst die Hand Runde um Runde weiter, und die meisten Punkte gewinnen. Halt eine Karte, um sie groß zu sehen, und tipp auf den Stich, um zu sehen, wer was gespielt hat.',
    again: 'Noch einmal',
    finish: 'Fertig',
  },
});
