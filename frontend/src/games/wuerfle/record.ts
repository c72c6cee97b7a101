// Würfle's part of the device's record. A game is one column, and an achievement a best of 1.
import { texts } from '../../lib/language.svelte';
import type { Column } from '../../wire.gen';
import type { GameRecord } from '../../table/core/game';
import type { MatchState } from './types';

const t = texts({
  en: {
    best: 'Best game',
    played: 'Games played',
    average: 'Average',
    unfinished: 'The match finished early, and only full columns count for your record.',
  },
  de: {
    best: 'Bestes Spiel',
    played: 'Spiele',
    average: 'Schnitt',
    unfinished: 'Die Partie endete früher, und für deine Bilanz zählen nur volle Spalten.',
  },
});

const isFull = ({ boxes }: Column): boolean => Object.keys(boxes).length === 13;

export const record: GameRecord = {
  layout: {
    id: 0,
    counts: ['games', 'points'],
    bests: [
      'game',
      'bonus',
      'five_alike',
      'patterns',
      'victory',
      'on_the_dot',
      'three_hundred',
      'twice',
      'high_upper',
      'no_zero',
      'close_call',
      'beat_master',
    ],
  },
  score({ match, table }: MatchState, seat) {
    // Of a match that finished early, only full columns are games.
    const games = match.blocks[seat].columns
      .filter((column) => !table.result?.shortened || isFull(column))
      .map((column) => column.total);
    if (!games.length) return null;
    return {
      counts: { games: games.length, points: games.reduce((sum, game) => sum + game) },
      bests: { game: Math.max(...games) },
    };
  },
  whyNot: ({ match, table }: MatchState, seat) =>
    table.result?.shortened && !match.blocks[seat].columns.every(isFull) ? t.unfinished : null,
  figures({ counts, bests }) {
    if (!counts.games) return [];
    return [
      { label: t.best, value: bests.game },
      { label: t.played, value: counts.games },
      { label: t.average, value: counts.points / counts.games },
    ];
  },
  achievements: () => import('./looks/medals'),
};
