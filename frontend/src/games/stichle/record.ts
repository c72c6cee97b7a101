// Stichle's part of the device's record. An achievement is a best of 1.
import { texts } from '../../lib/language.svelte';
import type { GameRecord } from '../../table/core/game';
import type { MatchState } from './types';

const t = texts({
  en: {
    games: 'Games',
    wins: 'Wins',
    met: 'Bids met',
    streak: 'Longest streak',
    standIn:
      'A stand-in moved for you in over a quarter of the rounds, so this match doesn’t count for your record.',
  },
  de: {
    games: 'Partien',
    wins: 'Siege',
    met: 'Ansagen getroffen',
    streak: 'Längste Serie',
    standIn:
      'In mehr als einem Viertel der Runden hat eine Vertretung für dich gespielt, deshalb zählt die Partie nicht für deine Bilanz.',
  },
});

export const record: GameRecord = {
  layout: {
    id: 1,
    counts: ['games', 'wins', 'met'],
    bests: [
      'streak',
      'trump_13',
      'jester_trick',
      'wizard_zero',
      'bid_8',
      'streak_5',
      'last_bid',
      'every_bid',
      'three_wizards',
      'win',
      'comeback',
      'six_seats',
    ],
  },
  score({ match: { feats } }: MatchState) {
    if (!feats.played) return null;
    return {
      counts: { games: 1, wins: Number(feats.earned.includes('win')), met: feats.bids_met },
      bests: { streak: feats.streak },
    };
  },
  whyNot: ({ match }: MatchState) => (match.feats.played ? null : t.standIn),
  figures({ counts, bests }) {
    if (!counts.games) return [];
    return [
      { label: t.games, value: counts.games },
      { label: t.wins, value: counts.wins ?? 0 },
      { label: t.met, value: counts.met ?? 0 },
      { label: t.streak, value: bests.streak ?? 0 },
    ];
  },
  achievements: () => import('./record/earn'),
};
