// The twelve achievements. The server judges all but the last; see docs/playing/record.md.
import { texts } from '../../../lib/language.svelte';
import { record } from '../../../table/record/store';

const t = texts({
  en: {
    trump_13: ['The Crown', 'Take a trick with the 13 of trump.'],
    jester_trick: ['The Last Laugh', 'Take a trick with a Jester.'],
    wizard_zero: ['Vanishing Act', 'Meet a bid of 0 while dealt a Wizard.'],
    bid_8: ['Rich Harvest', 'Meet a bid of 8 or more.'],
    streak_5: ['Steady Hand', 'Meet five bids in a row.'],
    last_bid: ['The Last Word', 'Meet the last bid of a full game.'],
    every_bid: ['Second Sight', 'Meet every bid of a full game.'],
    three_wizards: ['High Council', 'Be dealt three Wizards or more.'],
    win: ['Laurels', 'Win a game.'],
    comeback: ['From the Ashes', 'Win from last place at half-time.'],
    six_seats: ['Round Table', 'Finish a game of six.'],
    ten_games: ['A Regular', 'Finish ten games.'],
  },
  de: {
    trump_13: ['Die Krone', 'Mach einen Stich mit der Trumpf-13.'],
    jester_trick: ['Wer zuletzt lacht', 'Mach einen Stich mit einem Narren.'],
    wizard_zero: ['Weggezaubert', 'Triff die Ansage 0 mit einem Zauberer auf der Hand.'],
    bid_8: ['Reiche Ernte', 'Triff eine Ansage von 8 oder mehr.'],
    streak_5: ['Ruhige Hand', 'Triff fünf Ansagen in Folge.'],
    last_bid: ['Das letzte Wort', 'Triff die letzte Ansage einer ganzen Partie.'],
    every_bid: ['Zweites Gesicht', 'Triff jede Ansage einer ganzen Partie.'],
    three_wizards: ['Hoher Rat', 'Bekomm drei oder mehr Zauberer auf die Hand.'],
    win: ['Lorbeer', 'Gewinn eine Partie.'],
    comeback: ['Aus der Asche', 'Gewinn vom letzten Platz zur Halbzeit aus.'],
    six_seats: ['Tafelrunde', 'Spiel eine Partie zu sechst zu Ende.'],
    ten_games: ['Stammgast', 'Spiel zehn Partien zu Ende.'],
  },
});

export type AchievementId = keyof typeof t;

/** `name` and `description` follow the language. */
export interface Achievement {
  id: AchievementId;
  readonly name: string;
  readonly description: string;
}

export const ACHIEVEMENTS: Achievement[] = (Object.keys(t) as AchievementId[]).map((id) => ({
  id,
  get name() {
    return t[id][0];
  },
  get description() {
    return t[id][1];
  },
}));

/** How far the two that are counted up have come; null for the others. Reactive. */
export function progress(id: AchievementId): { done: number; of: number } | null {
  const { counts, bests } = record.of('stichle');
  if (id === 'ten_games') return { done: Math.min(counts.games ?? 0, 10), of: 10 };
  if (id === 'streak_5') return { done: bests[id] ? 5 : Math.min(bests.streak ?? 0, 5), of: 5 };
  return null;
}

/** Reactive. */
export function isEarned(id: AchievementId): boolean {
  const steps = progress(id);
  return steps ? steps.done === steps.of : record.of('stichle').bests[id] > 0;
}
