import { texts } from '../../../lib/language.svelte';

const letter = (group: number): string => 'ABCD'[group];

export const t = texts({
  en: {
    group: (group: number) => `Group ${letter(group)}`,
    which: 'Group',
    yours: 'yours',
    done: 'finished',
    round: (round: number) => `round ${round}`,
    overall: (round: number) => (round ? `All groups after round ${round}` : 'All groups'),
    apart: 'Each group plays at its own speed. A round counts here once all have finished it.',
    place: (round: number, place: number, of: number) =>
      `Overall after round ${round}: place ${place} of ${of}`,
    watching: 'Your group has finished. Meanwhile you can watch the others.',
  },
  de: {
    group: (group) => `Gruppe ${letter(group)}`,
    which: 'Gruppe',
    yours: 'deine',
    done: 'fertig',
    round: (round) => `Runde ${round}`,
    overall: (round) => (round ? `Alle Gruppen nach Runde ${round}` : 'Alle Gruppen'),
    apart:
      'Jede Gruppe spielt in ihrem Tempo. Eine Runde zählt hier, sobald alle sie beendet haben.',
    place: (round, place, of) => `Insgesamt nach Runde ${round}: Platz ${place} von ${of}`,
    watching: 'Deine Gruppe ist fertig. Solange kannst du den anderen zuschauen.',
  },
});
