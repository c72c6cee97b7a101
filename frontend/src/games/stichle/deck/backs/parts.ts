// Pieces of SVG for the backs: a card of 100 by 140, around its middle at the origin.

export const GOLD = 'url(#gold)';
export const CREAM = '#f9f2e1';

export interface Design {
  ground: string;
  /** Repeats over the panel: its width, its height and what is in it. */
  tile?: [number, number, string];
  /** What lies on top. */
  art: string;
}

export const fill = (d: string, colour: string): string => `<path d="${d}" fill="${colour}"/>`;

export const line = (d: string, colour: string, width: number): string =>
  `<path d="${d}" fill="none" stroke="${colour}" stroke-width="${width}"/>`;

export const disc = (r: number, colour: string, x = 0, y = 0): string =>
  `<circle cx="${x}" cy="${y}" r="${r}" fill="${colour}"/>`;

export const hoop = (r: number, colour: string, width: number): string =>
  `<circle r="${r}" fill="none" stroke="${colour}" stroke-width="${width}"/>`;

export const moved = (transform: string, part: string): string =>
  `<g transform="${transform}">${part}</g>`;

/** `count` copies around the origin. Two make a back that looks the same upside down. */
export const around = (count: number, part: string, from = 0): string =>
  Array.from({ length: count }, (_, n) => moved(`rotate(${from + (n * 360) / count})`, part)).join(
    '',
  );

export const mirrored = (part: string): string => part + moved('scale(-1 1)', part);

/** A beaded round field to put a device on. */
export const roundel = (r: number, ground: string): string =>
  disc(r, ground) +
  hoop(r, GOLD, 1.2) +
  hoop(r - 4.4, GOLD, 0.6) +
  around(36, disc(0.8, '#ecc566', 0, 2.4 - r));

const CORNER = 'M-42-62h13a13 13 0 0 1-13 13Z';

/** The whole card, as an SVG document. */
export function printed({ ground, tile, art }: Design, gilded: boolean): string {
  const [width, height, motif] = tile ?? [1, 1, ''];
  const corner =
    fill(CORNER, ground) +
    line('M-29-62a13 13 0 0 1-13 13', GOLD, 0.9) +
    moved('translate(-41-61)', [15, 45, 75].map(petal).join(''));
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="-50 -70 100 140" stroke-linecap="round" stroke-linejoin="round">
<linearGradient id="gold" gradientUnits="userSpaceOnUse" x1="-40" y1="-60" x2="40" y2="60">
<stop stop-color="#c9942f"/><stop offset=".22" stop-color="#fbe7a4"/><stop offset=".42" stop-color="#dcab45"/>
<stop offset=".56" stop-color="#f6db8c"/><stop offset=".8" stop-color="#c9942f"/><stop offset="1" stop-color="#f6db8c"/>
</linearGradient>
<pattern id="tile" x="${-width / 2}" y="${-height / 2}" width="${width}" height="${height}" patternUnits="userSpaceOnUse">${motif}</pattern>
<clipPath id="panel"><path d="M-42-62h84v124h-84Z"/></clipPath>
<rect x="-50" y="-70" width="100" height="140" rx="7" fill="${gilded ? GOLD : CREAM}"/>
<rect x="-46" y="-66" width="92" height="132" rx="4" fill="${ground}"/>
<g clip-path="url(#panel)">${fill('M-42-62h84v124h-84Z', 'url(#tile)')}${art}${around(2, mirrored(corner))}</g>
${line('M-42-62h84v124h-84Z', GOLD, 1)}</svg>`;
}

function petal(degrees: number): string {
  return moved(`rotate(${degrees})`, fill('M1 0Q6-2.6 10 0 6 2.6 1 0Z', '#ecc566'));
}
