import { language, texts } from '../../../lib/language.svelte';

/** With one decimal. */
export const decimal = (points: number): string =>
  points.toFixed(1).replace('.', language.current === 'de' ? ',' : '.');

export const signed = (points: number): string =>
  Math.abs(points) < 0.05 ? decimal(0) : (points > 0 ? '+' : '−') + decimal(Math.abs(points));

export const t = texts({
  en: {
    reviewOf: (name: string, total: number) => `Review for ${name}, ${total} points`,
    working: 'Going through every throw …',
    failed: 'The review needs the master’s tables, and they didn’t load. Check your connection.',
    unreadable: 'The moves of this match were not all kept, so it can’t be reviewed.',
    retry: 'Try again',
    nothing: 'The match ended before the first throw.',

    dice: ['Cruel dice', 'Stingy dice', 'Ordinary dice', 'Kind dice', 'Golden dice'],
    play: ['flawless play', 'masterly play', 'solid play', 'costly choices'],
    score: 'Score',
    average: 'Perfect play',
    averageHint: (games: number) => `its average for ${games > 1 ? `${games} games` : 'a game'}`,
    luck: 'Luck',
    luckHint: (good: boolean): string => (good ? 'what the dice added' : 'what the dice withheld'),
    mistakes: 'Mistakes',
    mistakesHint: (slips: number, all: number) =>
      `in ${slips || 'none'} of ${all} ${all === 1 ? 'decision' : 'decisions'}`,
    ownMistakes: 'Own mistakes',
    standIn: 'The stand-in’s mistakes',
    bot: 'The bot’s mistakes',
    tookOver: (name: string, when: string) =>
      `A bot had this seat up to ${when.toLowerCase()}, then ${name} took over. Luck counts for the whole match.`,
    mingled: (name: string) =>
      `${name} took this seat over from a bot. At which move was not kept, so the mistakes are those of both.`,
    forTheWin: 'Playing for the win',
    forTheWinHint: 'no mistake: in the last round the win counts, not the average',
    unplayed: 'Not played',
    unplayedHint: 'the match ended early',
    estimates:
      'These are estimates: with a free choice of column, nobody knows perfect play exactly.',

    chart: 'Over the match',
    round: 'Round',
    botLine: 'Bot',
    standInLine: 'Stand-in',
    best: 'Luckiest throw',
    worst: 'Unluckiest throw',
    nthRound: (n: number) => `Round ${n}`,
    nthThrow: (n: number) => `throw ${n}`,

    costliest: (n: number): string => (n > 1 ? 'The costliest decisions' : 'The only mistake'),
    flawless: 'Not a single mistake. Even the master would have done no better.',
    made: 'Played',
    better: 'Better',
    worth: (points: string) => `${points} more in the end, on average`,
    keep: 'Keep',
    throwAll: 'Throw all five again',
    write: (box: string, points: number) => `${points} in ${box}`,
    crossOut: (box: string) => `Cross out ${box}`,
    extra: (points: number) => `, ${points} extra`,
    inColumn: (column: number) => `, column ${column}`,
  },
  de: {
    reviewOf: (name, total) => `Rückblick für ${name}, ${total} Punkte`,
    working: 'Jeder Wurf wird nachgerechnet …',
    failed: 'Die Tabellen des Meisters haben nicht geladen. Prüf deine Verbindung.',
    unreadable: 'Von dieser Partie fehlen Züge, darum lässt sie sich nicht nachrechnen.',
    retry: 'Noch einmal',
    nothing: 'Die Partie war vor dem ersten Wurf zu Ende.',

    dice: ['Großes Pech', 'Etwas Pech', 'Ganz normale Würfel', 'Etwas Glück', 'Großes Glück'],
    play: ['fehlerlos gespielt', 'meisterlich gespielt', 'solide gespielt', 'Punkte verschenkt'],
    score: 'Ergebnis',
    average: 'Perfektes Spiel',
    averageHint: (games) => `der Schnitt für ${games > 1 ? `${games} Spiele` : 'ein Spiel'}`,
    luck: 'Glück',
    luckHint: (good) => (good ? 'was die Würfel dazugaben' : 'was die Würfel schuldig blieben'),
    mistakes: 'Fehler',
    mistakesHint: (slips, all) =>
      `bei ${slips || 'keinem'} von ${all} ${all === 1 ? 'Zug' : 'Zügen'}`,
    ownMistakes: 'Eigene Fehler',
    standIn: 'Fehler der Vertretung',
    bot: 'Fehler des Bots',
    tookOver: (name, when) =>
      `Bis ${when} hat hier ein Bot gespielt, dann hat ${name} übernommen. Das Glück zählt für die ganze Partie.`,
    mingled: (name) =>
      `${name} hat den Platz von einem Bot übernommen. Bei welchem Zug, ist nicht gespeichert, darum stehen hier die Fehler von beiden.`,
    forTheWin: 'Auf Sieg gespielt',
    forTheWinHint: 'kein Fehler: In der letzten Runde zählt der Sieg, nicht der Schnitt',
    unplayed: 'Nicht gespielt',
    unplayedHint: 'die Partie endete vorzeitig',
    estimates:
      'Das sind Schätzungen: Bei freier Spaltenwahl kennt niemand das perfekte Spiel genau.',

    chart: 'Im Lauf der Partie',
    round: 'Runde',
    botLine: 'Bot',
    standInLine: 'Vertreter',
    best: 'Größtes Glück',
    worst: 'Größtes Pech',
    nthRound: (n) => `Runde ${n}`,
    nthThrow: (n) => `${n}. Wurf`,

    costliest: (n) => (n > 1 ? 'Die teuersten Entscheidungen' : 'Der einzige Fehler'),
    flawless: 'Kein einziger Fehler. Besser hätte es auch der Meister nicht gemacht.',
    made: 'Gespielt',
    better: 'Besser',
    worth: (points) => `am Ende im Schnitt ${points} mehr`,
    keep: 'Behalten:',
    throwAll: 'Alle fünf neu werfen',
    write: (box, points) => `${box}: ${points} ${points === 1 ? 'Punkt' : 'Punkte'}`,
    crossOut: (box) => `${box} streichen`,
    extra: (points) => `, ${points} extra`,
    inColumn: (column) => `, Spalte ${column}`,
  },
});
