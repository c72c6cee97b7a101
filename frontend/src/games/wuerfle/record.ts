// Würfle's part of the device's record. A game is one column.
import { texts } from '../../lib/language.svelte';
import type { GameRecord } from '../game';
import type { MatchState } from './types';

const t = texts({
  en: { best: 'Best game', played: 'Games played', average: 'Average' },
  de: { best: 'Bestes Spiel', played: 'Spiele', average: 'Schnitt' },
});

export const record: GameRecord = {
  layout: { id: 0, counts: ['games', 'points'], bests: ['game'] },
  score({ match, table }: MatchState, seat) {
    // Of a match that finished early, only full columns are games.
    const games = match.blocks[seat].columns
      .filter(({ boxes }) => !table.result?.shortened || Object.keys(boxes).length === 13)
      .map((column) => column.total);
    if (!games.length) return null;
    return {
      counts: { games: games.length, points: games.reduce((sum, game) => sum + game) },
      bests: { game: Math.max(...games) },
    };
  },
  figures({ counts, bests }) {
    if (!counts.games) return [];
    return [
      { label: t.best, value: bests.game },
      { label: t.played, value: counts.games },
      { label: t.average, value: counts.points / counts.games },
    ];
  },
};
