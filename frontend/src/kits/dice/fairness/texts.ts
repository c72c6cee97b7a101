import { language, texts } from '../../../lib/language.svelte';

const count = (dice: number): string =>
  dice.toLocaleString(language.current, { maximumFractionDigits: 1 });

export const t = texts({
  en: {
    rigged: 'Are the dice rigged?',
    times: (face: number, count: number) => `${face}: thrown ${count} times`,
    key: (dice: number, fair: number) =>
      `${count(dice)} dice thrown. The line is a fair share, ${count(fair)} each; the band is the usual scatter.`,
    tooFew: ['Too early to tell.', 'That takes at least 30 dice.'],
    usual: (of100: number) => [
      'Nothing odd here.',
      `Fair dice fall this unevenly, or more so, in ${of100} of 100 cases.`,
    ],
    rare: (oneIn: number) => [
      'Lopsided, but it happens.',
      `Fair dice fall this unevenly in about one case of ${oneIn}.`,
    ],
    freak: [
      'That really is rare.',
      'Fair dice fall this unevenly in fewer than one case of 1,000. Watch whether it repeats.',
    ],
  },
  de: {
    rigged: 'Sind die Würfel gezinkt?',
    times: (face, count) => `${face}: ${count}-mal geworfen`,
    key: (dice, fair) =>
      `${count(dice)} Würfel geworfen. Die Linie ist der faire Anteil, je ${count(fair)}; das Band ist die übliche Streuung.`,
    tooFew: ['Zu früh für ein Urteil.', 'Dafür braucht es mindestens 30 Würfel.'],
    usual: (of100) => [
      'Nichts Auffälliges.',
      `Faire Würfel fallen in ${of100} von 100 Fällen mindestens so ungleich.`,
    ],
    rare: (oneIn) => [
      'Schief, aber das kommt vor.',
      `Faire Würfel fallen etwa in einem von ${oneIn} Fällen so ungleich.`,
    ],
    freak: [
      'Das ist wirklich selten.',
      'Faire Würfel fallen nicht einmal in einem von 1000 Fällen so ungleich. Schau, ob es sich wiederholt.',
    ],
  },
});
