import { texts } from '../../../lib/language.svelte';
import type { Option } from '../../../wire.gen';

export const t = texts({
  en: {
    game: (n: number) => `Game ${n}`,
    points: 'Points',
    boxes: 'Your boxes',
    choose: 'Choose a box',
    written: (points?: number) => `${points ?? 'all'} written`,
    upper: 'Upper half',
    lower: 'Lower half',
    bonus: 'Bonus',
    bonusRule: (points: number, from: number) => `${points} from ${from}`,
    toGo: (n: number) => `${n} to go`,
    missed: 'missed',
    extra: 'Extra Würfle',
    total: 'Total',
    grandTotal: 'Grand total',
    crossedOut: 'crossed out',
    crossOut: 'cross out',
    barred: 'barred',
    write: (n: number) => `write ${n}`,
    plusExtra: (n: number) => ` and ${n} extra`,
  },
  de: {
    game: (n: number) => `Spiel ${n}`,
    points: 'Punkte',
    boxes: 'Deine Felder',
    choose: 'Wähl ein Feld',
    written: (points?: number) => `${points ?? 'alle'} eingetragen`,
    upper: 'Summe oben',
    lower: 'Summe unten',
    bonus: 'Bonus',
    bonusRule: (points: number, from: number) => `${points} ab ${from}`,
    toGo: (n: number) => `noch ${n}`,
    missed: 'verpasst',
    extra: 'Extra-Würfle',
    total: 'Gesamt',
    grandTotal: 'Endsumme',
    crossedOut: 'gestrichen',
    crossOut: 'streichen',
    barred: 'gesperrt',
    write: (n: number) => `${n} eintragen`,
    plusExtra: (n: number) => ` und ${n} extra`,
  },
});

/** What choosing an option does, for a screen reader. */
export const deed = ({ points, extra }: Option): string =>
  (points ? t.write(points) : t.crossOut) + (extra ? t.plusExtra(extra) : '');
