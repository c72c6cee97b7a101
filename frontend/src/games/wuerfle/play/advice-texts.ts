// A hint in words.
import { language, texts } from '../../../lib/language.svelte';
import { boxNames } from '../boxes';
import type { Advice, Worth } from './advice';

const t = texts({
  en: {
    keep: (faces: string) => `Keep ${faces}`,
    throwAll: 'Throw all five again',
    write: (box: string, points: number) => `Write ${points} in ${box}`,
    crossOut: (box: string) => `Cross out ${box}`,
    inGame: (box: string, game: number) => `${box} (game\u00a0${game})`,
    lead: (points: string) => `${points} points better than the next best move.`,
    estimate: (points: string) => `An estimated ${points} points better than the next best move.`,
    close: 'Another move is about as good.',
    only: 'There is no other choice.',
    final: (points: number) => `Best play ends on ${points} on average.`,
    win: (percent: string) => `Playing for the win: your chance is ${percent}.`,
    about: 'about',
    under: 'under',
    over: 'over',
    unknown: 'The journeyman’s advice, as the master hasn’t loaded yet.',
  },
  de: {
    keep: (faces) => `Behalte ${faces}`,
    throwAll: 'Wirf alle fünf neu',
    write: (box, points) => `Trag ${points} bei ${box} ein`,
    crossOut: (box) => `Streich das Feld ${box}`,
    inGame: (box, game) => `${box} (Spiel\u00a0${game})`,
    lead: (points) => `${points} Punkte besser als der zweitbeste Zug.`,
    estimate: (points) => `Geschätzt ${points} Punkte besser als der zweitbeste Zug.`,
    close: 'Ein anderer Zug ist etwa gleich gut.',
    only: 'Es gibt keine andere Wahl.',
    final: (points) => `Bestes Spiel endet im Schnitt bei ${points}.`,
    win: (percent) => `Jetzt zählt der Sieg: Deine Chance ist ${percent}.`,
    about: 'etwa',
    under: 'unter',
    over: 'über',
    unknown: 'Der Rat des Gesellen, denn der Meister ist noch nicht geladen.',
  },
});

export function moveText({ faces, option }: Advice, games: number): string {
  if (!option) return faces.length ? t.keep(faces.join(', ')) : t.throwAll;
  const name = boxNames[option.box];
  const box = games > 1 ? t.inGame(name, option.column + 1) : name;
  return option.points ? t.write(box, option.points) : t.crossOut(box);
}

export function worthLines(worth: Worth): string[] {
  if (worth.kind === 'unknown') return [t.unknown];
  if (worth.kind === 'win') return [t.win(chanceText(worth.chance))];
  const { lead, final } = worth;
  if (final === null) return [leadText(lead, t.estimate)];
  return [leadText(lead, t.lead), t.final(Math.round(final))];
}

function leadText(lead: number | null, say: (points: string) => string): string {
  if (lead === null) return t.only;
  if (lead < 0.05) return t.close;
  const digits = { minimumFractionDigits: 1, maximumFractionDigits: 1 };
  return say(lead.toLocaleString(language.current, digits));
}

function chanceText(chance: number): string {
  const percent = (share: number) => share.toLocaleString(language.current, { style: 'percent' });
  if (chance === 1) return percent(1);
  if (chance < 0.01) return `${t.under} ${percent(0.01)}`;
  return chance > 0.99 ? `${t.over} ${percent(0.99)}` : `${t.about} ${percent(chance)}`;
}
