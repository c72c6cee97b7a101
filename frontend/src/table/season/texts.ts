import { language, texts } from '../../lib/language.svelte';

export const t = texts({
  en: {
    season: (number: number) => `Season ${number}`,
    count: (count: number) => `${count} ${count === 1 ? 'match' : 'matches'}`,
    earlier: 'Previous season',
    later: 'Next season',
    noEarlier: 'This is the first season.',
    noLater: 'This is the current season.',
    show: 'Game',
    together: 'All games',
    standings: 'Standings',
    player: 'Player',
    you: 'you',
    rating: 'Rating',
    winsOf: 'Wins',
    all: (count: number) => `Show all ${count}`,
    ratingText:
      'Everyone starts at 1000. Finishing ahead of others raises your rating, the more so the stronger they are. A missed match costs nothing, and only matches with at least two people are rated.',
    averageText: {
      place: 'The average is your place in all matches with others.',
      game: 'The average is points a game, in matches played to the last round.',
      round: 'The average is points a round, in matches played to the last round.',
    },
    tooFew: (needed: number) => `Fewer than the ${needed} matches that a champion needs`,
    talk: 'Runs and bests',
    onARun: 'Wins in a row, and counting',
    hall: 'Hall of fame',
    champion: (season: number, count: number) =>
      `${count > 1 ? 'Champions' : 'Champion'} of season ${season}`,
    records: 'Table records',
    record: {
      best: 'Highest score',
      margin: 'Clearest win',
      streak: 'Most wins in a row',
      matches: 'Most matches',
    },
    diceOf: 'The dice of',
    wholeTable: 'Whole table',
    aGame: 'Points a game',
    luck: 'Luck',
    mistakes: 'Mistakes',
    luckText:
      'Luck is what the dice gave beyond the usual. Mistakes are the points given away against perfect play. Only you see yours.',
    average: { place: 'Avg place', game: 'Avg game', round: 'Avg round' },
    best: { place: 'Best place', game: 'Best game', round: 'Best match' },
    none: 'none',
    empty: 'Nothing on the slate yet. The standings begin with the first match played to its end.',
    loading: 'Adding it all up …',
    again: 'Try again',
    form: 'Rating, match by match',
    recentForm: (count: number) => `Rating in the last ${count} matches`,
    match: 'Match',
    duels: 'Head to head',
    duelsOf: 'Head to head for',
    duel: (ahead: number, behind: number, level: number) =>
      `${ahead} ahead, ${behind} behind, ${level} level`,
    level: (count: number) => `${count} level`,
    past: 'Past matches',
    more: 'Show earlier ones',
    brokenOff: 'Ended early, doesn’t count',
    justForFun: 'Just for fun, doesn’t count',
    review: 'Review the match',
    export: 'For a spreadsheet',
    standingsCsv: 'Standings (CSV)',
    matchesCsv: 'Matches (CSV)',
    hosting: 'Your table',
    begin: 'Begin a new season',
    beginText:
      'The best of those who played at least a third of the matches is crowned champion, and the standings start again. This season stays here to look at.',
    beginAction: 'Begin',
    between: 'A new season can begin once this match is over.',
  },
  de: {
    season: (number) => `Saison ${number}`,
    count: (count) => `${count} ${count === 1 ? 'Partie' : 'Partien'}`,
    earlier: 'Vorige Saison',
    later: 'Nächste Saison',
    noEarlier: 'Das ist die erste Saison.',
    noLater: 'Das ist die laufende Saison.',
    show: 'Spiel',
    together: 'Alle Spiele',
    standings: 'Tabelle',
    player: 'Name',
    you: 'du',
    rating: 'Wertung',
    winsOf: 'Siege',
    all: (count) => `Alle ${count} zeigen`,
    ratingText:
      'Alle beginnen bei 1000. Wer vor anderen landet, steigt, und zwar umso mehr, je stärker sie sind. Eine verpasste Partie kostet nichts, und gewertet wird nur, wenn mindestens zwei Menschen spielen.',
    averageText: {
      place: 'Der Schnitt ist dein Platz in allen Partien mit anderen.',
      game: 'Der Schnitt sind Punkte pro Spiel, in Partien bis zur letzten Runde.',
      round: 'Der Schnitt sind Punkte pro Runde, in Partien bis zur letzten Runde.',
    },
    tooFew: (needed) => `Weniger als die ${needed} Partien, die es zum Titel braucht`,
    talk: 'Serien und Bestwerte',
    onARun: 'Siege in Folge, und es läuft',
    hall: 'Ruhmeshalle',
    champion: (season, count) => `${count > 1 ? 'Champions' : 'Champion'} der Saison ${season}`,
    records: 'Tischrekorde',
    record: {
      best: 'Höchste Punktzahl',
      margin: 'Klarster Sieg',
      streak: 'Meiste Siege in Folge',
      matches: 'Meiste Partien',
    },
    diceOf: 'Die Würfel von',
    wholeTable: 'Ganzer Tisch',
    aGame: 'Punkte pro Spiel',
    luck: 'Glück',
    mistakes: 'Fehler',
    luckText:
      'Glück ist, was die Würfel über das Übliche hinaus brachten. Fehler sind die Punkte, die gegenüber perfektem Spiel verschenkt wurden. Deine siehst nur du.',
    average: { place: 'Ø Platz', game: 'Ø Spiel', round: 'Ø Runde' },
    best: { place: 'Bester Platz', game: 'Bestes Spiel', round: 'Beste Partie' },
    none: 'kein Wert',
    empty: 'Die Tafel ist noch leer. Die Tabelle beginnt mit der ersten zu Ende gespielten Partie.',
    loading: 'Es wird zusammengezählt …',
    again: 'Noch mal versuchen',
    form: 'Wertung, Partie für Partie',
    recentForm: (count) => `Wertung in den letzten ${count} Partien`,
    match: 'Partie',
    duels: 'Direkter Vergleich',
    duelsOf: 'Direkter Vergleich für',
    duel: (ahead, behind, level) =>
      `${ahead}-mal davor, ${behind}-mal dahinter, ${level}-mal gleichauf`,
    level: (count) => `${count}-mal gleichauf`,
    past: 'Bisherige Partien',
    more: 'Frühere zeigen',
    brokenOff: 'Abgebrochen, zählt nicht',
    justForFun: 'Nur zum Spaß, zählt nicht',
    review: 'Rückblick auf die Partie',
    export: 'Für die Tabellenkalkulation',
    standingsCsv: 'Tabelle (CSV)',
    matchesCsv: 'Partien (CSV)',
    hosting: 'Dein Tisch',
    begin: 'Neue Saison beginnen',
    beginText:
      'Champion wird, wer unter denen führt, die mindestens ein Drittel der Partien gespielt haben. Die Tabelle beginnt von vorn. Diese Saison bleibt zum Nachschauen da.',
    beginAction: 'Beginnen',
    between: 'Eine neue Saison kann nach dieser Partie beginnen.',
  },
});

export function figure(value: number, digits = 0): string {
  const options = { minimumFractionDigits: digits, maximumFractionDigits: digits };
  return value.toLocaleString(language.current, options).replace('-', '−');
}

/** The reader's own way with dates, if their browser has one for this language. */
function dates(options: Intl.DateTimeFormatOptions): Intl.DateTimeFormat {
  const own = navigator.languages.find((tag) => tag.startsWith(language.current));
  return new Intl.DateTimeFormat(own ?? language.current, options);
}

export function days(from: number, to: number): string {
  const format = dates({ day: 'numeric', month: 'short', year: 'numeric' });
  return format.formatRange(from * 1000, Math.max(from, to) * 1000);
}

export function moment(at: number): string {
  const day = { weekday: 'short', day: 'numeric', month: 'short' } as const;
  return dates({ ...day, hour: 'numeric', minute: '2-digit' }).format(at * 1000);
}
