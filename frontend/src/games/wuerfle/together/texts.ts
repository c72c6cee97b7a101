import { language, texts } from '../../../lib/language.svelte';

export const listed = (names: string[]): string =>
  new Intl.ListFormat(language.current).format(names);

export const t = texts({
  en: {
    round: (n: number) => `Round ${n}`,
    stillPlaying: 'Still playing',
    waitingFor: 'Waiting for',
    bestWay: 'The best choice',
    firstThrow: 'First throw',
    watch: (name: string) => `Watch ${name}`,
    others: (n: number) => `${n} more`,
    you: 'You',
    fiveAlike: (names: string) => `Würfle for ${names}!`,
    leads: (name: string, from: string) => `${name} takes the lead from ${from}.`,
    youLead: (from: string) => `You take the lead from ${from}.`,
    overtakes: (name: string, whom: string) => `${name} overtakes ${whom}.`,
    youOvertake: (whom: string) => `You overtake ${whom}.`,
    whomYou: 'you',
    fromYou: 'you',
    best: (names: string, points: number) => `Best of the round: ${points} for ${names}.`,
    ways: (n: number) => (n > 1 ? `The same dice, played ${n} ways` : 'Everyone played it alike'),
    moreWays: (n: number) => `and ${n} more`,
    sameDice: 'The same dice for all',
    hidden: 'Whoever keeps alike throws alike. Nothing shows until everyone has written.',
    kept: (dice: string) => `kept ${dice || 'nothing'}`,
    earlier: 'Earlier round',
    later: 'Later round',
    noFurther: 'There is no further round.',
  },
  de: {
    round: (n) => `Runde ${n}`,
    stillPlaying: 'Spielen noch',
    waitingFor: 'Wir warten auf',
    bestWay: 'Die beste Wahl',
    firstThrow: 'Erster Wurf',
    watch: (name) => `${name} zuschauen`,
    others: (n) => `${n} weitere`,
    you: 'Du',
    fiveAlike: (names) => `Würfle für ${names}!`,
    leads: (name, from) => `${name} übernimmt die Führung von ${from}.`,
    youLead: (from) => `Du übernimmst die Führung von ${from}.`,
    overtakes: (name, whom) => `${name} überholt ${whom}.`,
    youOvertake: (whom) => `Du überholst ${whom}.`,
    whomYou: 'dich',
    fromYou: 'dir',
    best: (names, points) => `Das Beste der Runde: ${points} für ${names}.`,
    ways: (n) => (n > 1 ? `Gleiche Würfel, ${n} Wege` : 'Alle haben gleich gespielt'),
    moreWays: (n) => `und ${n} weitere`,
    sameDice: 'Gleiche Würfel für alle',
    hidden: 'Wer gleich behält, würfelt gleich. Aufgedeckt wird, wenn alle eingetragen haben.',
    kept: (dice) => `${dice || 'nichts'} behalten`,
    earlier: 'Frühere Runde',
    later: 'Spätere Runde',
    noFurther: 'Weitere Runden gibt es nicht.',
  },
});

const MOST_NAMES = 3;
const MOST_LETTERS = 28;
/** What "and 2 more" takes of them. */
const LETTERS_TO_COUNT = 8;

/** For one line. Of three or more, those that are too many or too long are only counted. */
export function listedBriefly(names: string[]): string {
  const fit = (count: number, less = 0) =>
    names.slice(0, count).join('').length <= MOST_LETTERS - less;
  if (names.length < MOST_NAMES || (names.length === MOST_NAMES && fit(MOST_NAMES)))
    return listed(names);
  const named = names.length > MOST_NAMES && fit(2, LETTERS_TO_COUNT) ? 2 : 1;
  return listed([...names.slice(0, named), t.others(names.length - named)]);
}
