import { texts } from '../../../lib/language.svelte';

export const t = texts({
  en: {
    standing: 'Standing',
    allGames: 'all games together',
    place: (place: number) => `Place ${place}`,
    gameOf: (game: number, games: number) => `Game ${game} of ${games}`,
    blockOf: (name: string) => `${name}’s sheet`,
  },
  de: {
    standing: 'Spielstand',
    allGames: 'alle Spiele zusammen',
    place: (place) => `Platz ${place}`,
    gameOf: (game, games) => `Spiel ${game} von ${games}`,
    blockOf: (name) => `Block von ${name}`,
  },
});
