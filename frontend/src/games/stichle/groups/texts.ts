import { texts } from '../../../lib/language.svelte';

const letter = (group: number): string => 'ABCD'[group];

export const t = texts({
  en: {
    group: (group: number) => `Group ${letter(group)}`,
    which: 'Group',
    yours: 'yours',
    done: 'finished',
    round: (round: number) => `round ${round}`,
    overall: 'All groups',
    apart: 'Each group plays at its own speed, so some may be a round ahead.',
    place: (place: number, of: number) => `Overall you’re in place ${place} of ${of}.`,
    watching: 'Your group has finished. Meanwhile you can watch the others.',
  },
  de: {
    group: (group) => `Gruppe ${letter(group)}`,
    which: 'Gruppe',
    yours: 'deine',
    done: 'fertig',
    round: (round) => `Runde ${round}`,
    overall: 'Alle Gruppen',
    apart: 'Jede Gruppe spielt in ihrem Tempo, manche sind also eine Runde weiter.',
    place: (place, of) => `Insgesamt bist du auf Platz ${place} von ${of}.`,
    watching: 'Deine Gruppe ist fertig. Solange kannst du den anderen zuschauen.',
  },
});
