import { texts } from '../../../lib/language.svelte';
import { withMinus } from '../../../lib/minus';

export const t = texts({
  en: {
    pad: 'Score pad',
    cards: 'Cards',
    player: 'Player',
    bid: 'Bid',
    tricks: 'Tricks',
    points: 'Points',
    total: 'Total',
    chart: 'Scores over the rounds',
    round: 'Round',
    key: 'Large: the score so far. Small: the bid, ringed if met.',
    result: (round: number) => `Result of round ${round}`,
    entry: (bid: number, taken: number, total: number) =>
      `Bid ${bid}, took ${taken}, score ${total}`,
  },
  de: {
    pad: 'Spielblock',
    cards: 'Karten',
    player: 'Name',
    bid: 'Ansage',
    tricks: 'Stiche',
    points: 'Punkte',
    total: 'Stand',
    chart: 'Punkte im Lauf der Runden',
    round: 'Runde',
    key: 'Groß: der Punktestand. Klein: die Ansage, eingekreist, wenn sie stimmt.',
    result: (round) => `Ergebnis von Runde ${round}`,
    entry: (bid, taken, total) => `${bid} angesagt, ${taken} gemacht, Stand ${total}`,
  },
});

export const score = withMinus;
export const signed = (points: number): string => (points > 0 ? '+' : '') + score(points);
