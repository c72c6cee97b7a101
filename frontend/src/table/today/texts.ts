import { texts } from '../../lib/language.svelte';

const SUFFIXES: Record<string, string> = { one: 'st', two: 'nd', few: 'rd', other: 'th' };
const nth = (place: number): string =>
  place + SUFFIXES[new Intl.PluralRules('en', { type: 'ordinal' }).select(place)];
const points = (count: number): string => `${count} ${count === 1 ? 'point' : 'points'}`;
const punkte = (count: number): string => `${count} ${count === 1 ? 'Punkt' : 'Punkte'}`;

export const t = texts({
  en: {
    title: (game: string) => `Today’s ${game}`,
    offer: { waiting: 'Play', playing: 'Go on', done: 'Result' },
    pitch: 'Same luck for all, any time',
    won: (name: string) => `${name} won`,
    youWon: 'you won',
    shared: (count: number) => `${count} shared first`,
    alone: (name: string) => `only ${name}`,
    youAlone: 'only you',
    unfinished: 'nobody finished',
    yourPlace: (place: number) => `you ${nth(place)}`,
    run: (count: number) => `${count}-day run`,
    played: (names: string[]) =>
      names.length > 2 ? `${names[0]} +${names.length - 1} played` : `${names.join(', ')} played`,
    playedToday: 'Played today’s game:',
    others: (count: number) => (count === 1 ? '1 member' : `${count} members`),
    youDone: 'You’ve played',

    table: 'Back to the table',
    begun: 'The table’s match has begun',
    yourTurn: 'Your turn at the table',
    closing: (minutes: number) => `Closes in ${minutes} min`,
    guide: 'How to play',
    begin: 'Play today’s game',
    once: (until: string | null) =>
      `You have one attempt, until ${until ? `${until} your time` : 'midnight'}. It takes about four minutes, and you can stop and go on.`,
    secret: 'You’ll see the others’ scores once you’re done.',
    cutOff: (total: number) =>
      `The table’s day ended before you had finished. You’re placed after all who did, with the ${points(total)} you had.`,
    cutOffUnplayed: 'The table’s day ended before your first move, so that game doesn’t count.',
    soFar: 'Today so far',
    first: 'played first',
    playing: 'still playing',
    done: 'done',
    notFinished: 'not finished',
    you: 'You',
    par: 'Par',
    master: 'a master in your place',

    counting: 'A master is playing the same game …',
    again: 'Try again',
    total: 'Your total',
    overPar: (lead: number) =>
      lead ? `${Math.abs(lead)} ${lead > 0 ? 'above' : 'below'} par` : 'Level with par',
    place: (place: number, of: number) => `${nth(place)} of ${of} so far`,
    firstDone: 'You’re the first to finish. Now it’s the others’ turn.',
    round: (round: number) => `Round ${round}`,
    earlier: 'Previous round',
    later: 'Next round',
    gained: (lead: number, name: string) => `Here you gained most: ${points(lead)} on ${name}.`,
    lost: (lead: number, name: string) => `Here you lost most: ${points(lead)} to ${name}.`,
    theMaster: 'the master',
    review: 'Review your game',
    tell: 'Tell the others',
    line: (game: string, run: number) =>
      `I’ve played today’s ${game}${run > 1 ? `, ${run} days running` : ''}. Can you beat me?`,
    lineLabel: 'A line for the chat, which gives nothing away',
    copied: 'Copied. Paste it into your chat.',
    notCopied: 'The line is selected. Copy it from there.',
  },
  de: {
    title: (game) => `${game} des Tages`,
    offer: { waiting: 'Spielen', playing: 'Weiter', done: 'Ergebnis' },
    pitch: 'Gleiches Glück für alle, jederzeit',
    won: (name) => `${name} gewann`,
    youWon: 'dein Sieg',
    shared: (count) => `${count} teilten Platz 1`,
    alone: (name) => `nur ${name}`,
    youAlone: 'nur du',
    unfinished: 'niemand wurde fertig',
    yourPlace: (place) => `du Platz ${place}`,
    run: (count) => `${count}-Tage-Serie`,
    played: (names) =>
      names.length > 2 ? `${names[0]} +${names.length - 1} fertig` : `${names.join(', ')} fertig`,
    playedToday: 'Spiel des Tages gespielt:',
    others: (count) => (count === 1 ? '1 Mitglied' : `${count} Mitglieder`),
    youDone: 'Du hast gespielt',

    table: 'Zurück zum Tisch',
    begun: 'Am Tisch geht es los',
    yourTurn: 'Du bist am Tisch dran',
    closing: (minutes) => `Schließt in ${minutes} Min.`,
    guide: 'So geht’s',
    begin: 'Jetzt spielen',
    once: (until) =>
      `Du hast einen Versuch, bis ${until ? `${until} deiner Zeit` : 'Mitternacht'}. Er dauert etwa vier Minuten, und du kannst jederzeit unterbrechen.`,
    secret: 'Die Punkte der anderen siehst du, sobald du fertig bist.',
    cutOff: (total) =>
      `Der Tag am Tisch war um, bevor du fertig warst. Du stehst hinter allen, die fertig wurden, und hattest bis dahin ${punkte(total)}.`,
    cutOffUnplayed: 'Der Tag am Tisch war vor deinem ersten Zug um. Dieses Spiel zählt nicht.',
    soFar: 'Heute bisher',
    first: 'hat vorgelegt',
    playing: 'spielt noch',
    done: 'fertig',
    notFinished: 'nicht fertig',
    you: 'Du',
    par: 'Par',
    master: 'ein Meister an deiner Stelle',

    counting: 'Ein Meister spielt dasselbe Spiel …',
    again: 'Noch mal versuchen',
    total: 'Deine Punkte',
    overPar: (lead) =>
      lead ? `${Math.abs(lead)} ${lead > 0 ? 'über' : 'unter'} Par` : 'Genau Par',
    place: (place, of) => `Bisher Platz ${place} von ${of}`,
    firstDone: 'Vor dir wurde noch niemand fertig. Jetzt sind die anderen dran.',
    round: (round) => `Runde ${round}`,
    earlier: 'Vorige Runde',
    later: 'Nächste Runde',
    gained: (lead, name) => `Dein größter Gewinn: ${punkte(lead)} auf ${name}.`,
    lost: (lead, name) => `Dein größter Verlust: ${punkte(lead)} auf ${name}.`,
    theMaster: 'den Meister',
    review: 'Rückblick auf dein Spiel',
    tell: 'Den anderen sagen',
    line: (game, run) =>
      `Ich habe das ${game} des Tages gespielt${run > 1 ? `, ${run} Tage in Folge` : ''}. Wer schlägt mich?`,
    lineLabel: 'Eine Zeile für den Chat, die nichts verrät',
    copied: 'Kopiert. Füg die Zeile in euren Chat ein.',
    notCopied: 'Die Zeile ist markiert. Kopier sie von dort.',
  },
});
