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
    matches: 'Matches',
    wins: 'Wins',
    average: { place: 'Avg place', game: 'Avg game', round: 'Avg round' },
    best: { place: 'Best place', game: 'Best game', round: 'Best match' },
    none: 'none',
    empty: 'Nothing on the slate yet. The standings begin with the first match played to its end.',
    loading: 'Adding it all up …',
    again: 'Try again',
    form: 'Wins, match by match',
    recentForm: (count: number) => `Wins in the last ${count} matches`,
    match: 'Match',
    duels: 'Head to head',
    duelsOf: 'Head to head for',
    duel: (ahead: number, behind: number, level: number) =>
      `${ahead} ahead, ${behind} behind, ${level} level`,
    level: (count: number) => `${count} level`,
    past: 'Past matches',
    more: 'Show earlier ones',
    brokenOff: 'Ended early, doesn’t count',
    review: 'Review the match',
    export: 'For a spreadsheet',
    standingsCsv: 'Standings (CSV)',
    matchesCsv: 'Matches (CSV)',
    hosting: 'For the host',
    begin: 'Begin a new season',
    beginText: 'The standings start again from nothing. This season stays here to look at.',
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
    matches: 'Partien',
    wins: 'Siege',
    average: { place: 'Ø Platz', game: 'Ø Spiel', round: 'Ø Runde' },
    best: { place: 'Bester Platz', game: 'Bestes Spiel', round: 'Beste Partie' },
    none: 'kein Wert',
    empty: 'Die Tafel ist noch leer. Die Tabelle beginnt mit der ersten zu Ende gespielten Partie.',
    loading: 'Es wird zusammengezählt …',
    again: 'Noch mal versuchen',
    form: 'Siege, Partie für Partie',
    recentForm: (count) => `Siege in den letzten ${count} Partien`,
    match: 'Partie',
    duels: 'Direkter Vergleich',
    duelsOf: 'Direkter Vergleich für',
    duel: (ahead, behind, level) =>
      `${ahead}-mal davor, ${behind}-mal dahinter, ${level}-mal gleichauf`,
    level: (count) => `${count}-mal gleichauf`,
    past: 'Bisherige Partien',
    more: 'Frühere zeigen',
    brokenOff: 'Abgebrochen, zählt nicht',
    review: 'Rückblick auf die Partie',
    export: 'Für die Tabellenkalkulation',
    standingsCsv: 'Tabelle (CSV)',
    matchesCsv: 'Partien (CSV)',
    hosting: 'Für die Tischleitung',
    begin: 'Neue Saison beginnen',
    beginText: 'Die Tabelle fängt wieder bei null an. Diese Saison bleibt zum Nachschauen da.',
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
