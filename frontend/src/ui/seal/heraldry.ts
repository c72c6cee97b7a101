// The parts of a seal. Divisions are drawn in a square of 48, charges in one of 24.
import type { Seal } from '../../wire.gen';

export const TINCTURES: Record<Seal['field'], string> = {
  red: '#c23a32',
  blue: '#2a56c9',
  green: '#2f8049',
  purple: '#7a42a8',
  black: '#25262e',
  orange: '#d96d1f',
  teal: '#14858c',
  gold: '#e6b954',
  silver: '#dde1e6',
};

/** The part that takes the second tincture. On a plain field that is the border. */
export const DIVISIONS: Record<Seal['division'], string> = {
  plain: 'M0 0h48v48H0zM5 24a19 19 0 1038 0 19 19 0 10-38 0',
  pale: 'M24 0h24v48H24z',
  fess: 'M0 24h48v24H0z',
  bend: 'M0 0l48 48H0z',
  quarterly: 'M24 0h24v24H0v24h24z',
  chevron: 'M0 41l24-24 24 24v7H0z',
  saltire: 'M0 0l48 48V0L0 48z',
  waves:
    'M0 13q6-5 12 0t12 0 12 0 12 0v8q-6 5-12 0t-12 0-12 0-12 0zM0 29q6-5 12 0t12 0 12 0 12 0v8q-6 5-12 0t-12 0-12 0-12 0z',
};

function disc(x: number, y: number, r: number): string {
  return `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0z`;
}

/** A closed outline that repeats the same [turn, radius] corners `count` times round the centre. */
function wheel(count: number, corners: [number, number][]): string {
  const points = Array.from({ length: count }, (_, step) =>
    corners.map(([turn, radius]) => {
      const angle = ((step + turn) / count) * 2 * Math.PI;
      return [12 + radius * Math.sin(angle), 12 - radius * Math.cos(angle)].map((n) =>
        n.toFixed(2),
      );
    }),
  );
  return `M${points.flat().join(' ')}z`;
}

/** Filled even-odd, so an inner outline is a hole. */
export const CHARGES: Record<Seal['charge'], string> = {
  star: wheel(5, [
    [0, 12],
    [0.5, 5.2],
  ]),
  moon: 'M12 1.5A10.5 10.5 0 1022 15.2 8.6 8.6 0 0112 1.5z',
  sun:
    wheel(12, [
      [0, 12.5],
      [0.5, 7.8],
    ]) +
    disc(12, 12, 6) +
    disc(12, 12, 4.7),
  heart: 'M12 22.5C6 18 1.5 14 1.5 9A5.6 5.6 0 0112 6.2 5.6 5.6 0 0122.5 9c0 5-4.5 9-10.5 13.5z',
  crown: 'M3.5 16.5L1 5.5l6.3 4.7L12 1.5l4.7 8.7L23 5.5l-2.5 11zM3.7 18h16.6v3H3.7z',
  tower:
    'M4.5 2h3.6v2.8h2.1V2h3.6v2.8h2.1V2h3.6v6l-2.3 2 .8 9h1.5v3h-5v-4a2.5 2.5 0 00-5 0v4h-5v-3H6l.8-9-2.3-2zM11 9h2v3.5h-2z',
  key: 'M10.3 11.6a5.8 5.8 0 113.4 0V15H18v3h-4.3v1.5H19v3h-5.3v1h-3.4z' + disc(12, 6, 2.4),
  anchor:
    'M10.5 7a3.5 3.5 0 113 0v1.2H17v2.6h-3.5v8.6c2.4-.4 4.2-1.8 5-3.6l-2-.8 5.5-3.5.5 6.3-1.6-1C19.3 20.5 15.5 22 12 23.8 8.5 22 4.7 20.5 3.1 16.8l-1.6 1L2 11.5 7.5 15l-2 .8c.8 1.8 2.6 3.2 5 3.6v-8.6H7V8.2h3.5z' +
    disc(12, 3.8, 1.3),
  tree: 'M12 0l5.5 7.5H15l5 6h-3l5 6h-8v4h-4v-4H2l5-6H4l5-6H6.5z',
  fish:
    'M0 12c2-3.5 4.5-5.3 7.5-5.8L13 3l.5 4c1.8.8 3.2 2 4.5 3.3L23.5 6 22 12l1.5 6-5.5-4.3c-1.5 1.6-3.3 2.8-5.3 3.5L12 20.5l-4-2.6C4.7 17.5 2 15.6 0 12z' +
    disc(5.5, 11, 1.3),
  bird:
    'M0 7.5l3.3-1.6a4.6 4.6 0 018.8 1.3c.3 1.6 1.6 2.6 3.9 2.6L23.5 7c-.5 6.5-3.5 10.5-9 11.7V21h2v1.8H7.3V21h2v-2.4C5.3 17.5 3 14 3.2 9.2zM11 18.9V21h1.8v-2z' +
    disc(7, 6.8, 1.2),
  cat: 'M3 1.5L9 6q3-.8 6 0l6-4.5.5 9.5c2 6.5-3 10.5-9.5 10.5S.5 17.5 2.5 11zM5.3 12q2.5-2.4 4.7.8-3 1.7-4.7-.8zM18.7 12q-2.5-2.4-4.7.8 3 1.7 4.7-.8zM10 15.8h4l-2 2.5z',
  pretzel:
    'M12 5.2C8 .8 0 3 0 10.5c0 2.5 1 4.8 2.7 6.6L1.5 18.5l2.2 2.3 1.7-1.5c4 2.5 9.2 2.5 13.2 0l1.7 1.5 2.2-2.3-1.2-1.4c1.7-1.8 2.7-4.1 2.7-6.6C24 3 16 .8 12 5.2zM5 14.7C.8 9.5 4.5 4.5 8.5 6.6c2.5 1.7 1.3 3.7-3.5 8.1zM19 14.7c4.2-5.2.5-10.2-3.5-8.1-2.5 1.7-1.3 3.7 3.5 8.1zM12 12.7l4.2 4.3q-4.2 2-8.4 0z',
  bolt: 'M15.5 0L3.5 14h6.5L8 24 20.5 9.5h-7z',
  cup: 'M4.5 2h15c.5 6.5-1.5 10.5-6 11.8v4c.5 1.5 4 1.7 4.5 4.7H6c.5-3 4-3.2 4.5-4.7v-4C6 12.5 4 8.5 4.5 2zM6.5 5h11v1.4h-11z',
  cog:
    wheel(8, [
      [-0.3, 8.4],
      [-0.17, 11.6],
      [0.17, 11.6],
      [0.3, 8.4],
    ]) + disc(12, 12, 3.8),
};

const DARK = '#1b1a22';
const LIGHT = '#fff8e6';

/** The charge's colour, and the opposite one for its outline, which carries it over any mix. */
export function chargeColours(seal: Seal): { fill: string; outline: string } {
  const under = seal.division === 'plain' ? [seal.field] : [seal.field, seal.second];
  const onMetal = under.every((tincture) => tincture === 'gold' || tincture === 'silver');
  return onMetal ? { fill: DARK, outline: LIGHT } : { fill: LIGHT, outline: DARK };
}

export function isSeal(value: unknown): value is Seal {
  const { field, second, division, charge } = Object(value);
  return field in TINCTURES && second in TINCTURES && division in DIVISIONS && charge in CHARGES;
}
