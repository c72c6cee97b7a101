// Limbs and trunks between given joints, all facing right. For a person 165 tall: trunk 50,
// thigh 42, shin 40, upper arm 28, forearm 25.
import { between, disc, heading, place, shape, slit, strip } from './paper.ts';
import type { Pieces, Point } from './paper.ts';

/** Round the ankle, with the sole 7 below it. */
const FEET = {
  bare: shape('M-2.8-2C-3 1-5 3.5-4.5 5.6Q-4 7-2 7L13 7Q14.5 6 12.5 4.8C8 4 4.5 1.5 2.8-2Z'),
  shoe: shape('M-3.2-2C-3.5 1-5.4 3-5 7L0 7 .6 5.8 4 7H15Q17 5.5 14 4C9 3.4 5 1 3.2-2Z'),
  pointed: shape(
    'M-3-2C-3.4 1-5.2 3.5-4.6 7H12C17 7 20 4 19.5 0 18 3 15 3.8 12 3.6 7 3 4.5 1 3-2Z',
  ),
  clog: shape('M-4-1-5.5 1V7H0V5.8H3V7H11C15 7 17 4 17.5 0 13 2 8 1 4-2Z'),
};

const HANDS = {
  fist: shape(
    'M-1-2.2C1.5-2.6 2.5-4.4 5-4.2 8-4 9.2-2 9 .6 8.8 3.4 6 4.2 3.6 3.4 2 2.8.5 2.2-1 2.2Z',
  ),
  open: shape(
    'M-1-2.2C1-2.4 2.5-4.5 5.5-6.8Q7-6.8 6.4-5.4L5-2.8 12.4-3.4Q13.4-2.5 12.2-1.9L7.5-1.2 13-.6Q13.8.4 12.6.9L7.5.7 11.8 2.4Q12.2 3.5 11 3.5L4.5 3.2C2.5 3 1 2.2-1 2.2Z',
  ),
  pointing: shape(
    'M-1-2.2C1.5-2.6 3-4 5.5-3.6L14-3.4Q15-2.4 13.8-1.7L8.5-1.3C9.4 2.6 6.5 4 3.6 3.3 2 2.8.5 2.2-1 2.2Z',
  ),
};

interface LegStyle {
  foot?: keyof typeof FEET;
  /** Degrees that the toes point down. */
  tiptoe?: number;
  wear?: 'hose' | 'breeches' | 'trousers';
  boot?: boolean;
  girth?: number;
}

export function leg(hip: Point, knee: Point, ankle: Point, style: LegStyle = {}): Pieces {
  const { foot = 'shoe', tiptoe = 0, wear = 'hose', boot = false, girth: g = 1 } = style;
  const thigh = (share: number) => between(hip, knee, share);
  const shin = (share: number) => between(knee, ankle, share);
  const across = { angle: heading(knee, ankle) - 90 };
  const parts: Pieces[] = [
    disc(hip, 9 * g),
    strip([
      [hip, 9 * g],
      [thigh(0.4), 8.6 * g, 7.6 * g],
      [knee, 5 * g],
    ]),
    disc(knee, 5 * g),
    strip([
      [knee, 5 * g],
      [shin(0.3), 4.2 * g, 6.6 * g],
      [shin(0.75), 2.9, 3.2],
      [ankle, 2.9],
    ]),
    place(FEET[foot], ankle, { angle: tiptoe }),
  ];
  if (wear !== 'hose') {
    const knees = wear === 'breeches' ? 6.4 : 7.2;
    parts.push(
      strip([
        [hip, 9.5 * g],
        [thigh(0.65), 10 * g],
        [knee, knees * g],
      ]),
      disc(knee, knees * g),
    );
  }
  if (wear === 'breeches') parts.push(place(slit('M-6 0H5'), shin(0.2), across));
  if (wear === 'trousers')
    parts.push(
      strip([
        [knee, 7.2 * g],
        [shin(0.5), 6.6 * g],
        [shin(0.92), 6.4],
      ]),
    );
  if (boot) {
    const cuff = [shape('M-9-5H8L6 4H-7.5Z'), slit('M-7.5 4.4H6')];
    parts.push(
      strip([
        [shin(0.3), 5.6, 7],
        [shin(0.8), 4.2],
        [ankle, 4],
      ]),
      place(cuff, shin(0.3), across),
    );
  }
  return parts;
}

interface ArmStyle {
  hand?: keyof typeof HANDS;
  /** Degrees that the hand bends clockwise at the wrist. */
  bend?: number;
  sleeve?: 'bare' | 'rolled' | 'plain' | 'puffed';
  girth?: number;
}

/** A fist closes about 5 beyond the wrist. */
export function arm(shoulder: Point, elbow: Point, wrist: Point, style: ArmStyle = {}): Pieces {
  const { hand = 'fist', bend = 0, sleeve = 'plain', girth: g = 1 } = style;
  const upper = (share: number) => between(shoulder, elbow, share);
  const fore = (share: number) => between(elbow, wrist, share);
  const along = heading(elbow, wrist);
  const parts: Pieces[] = [
    disc(shoulder, 5.4 * g),
    strip([
      [shoulder, 5.4 * g],
      [upper(0.5), 4.9 * g],
      [elbow, 3.6 * g],
    ]),
    disc(elbow, 3.6 * g),
    strip([
      [elbow, 3.6 * g],
      [fore(0.3), 3.9 * g],
      [wrist, 2.2],
    ]),
    place(HANDS[hand], wrist, { angle: along + bend }),
  ];
  if (sleeve === 'rolled') {
    const roll = [shape('M-3-6.2Q0-7.6 2-6.2V6.2Q0 7.6-3 6.2Z'), slit('M2.4-5V5', 0.9)];
    parts.push(place(roll, upper(0.75), { angle: heading(shoulder, elbow), scale: g }));
  }
  if (sleeve === 'plain' || sleeve === 'puffed') {
    parts.push(
      strip([
        [shoulder, 5.6 * g],
        [upper(0.6), 5.4 * g],
        [elbow, 4.7 * g],
      ]),
      disc(elbow, 4.7 * g),
      strip([
        [elbow, 4.7 * g],
        [fore(0.5), 4.4 * g],
        [fore(0.92), 3.7],
      ]),
      place(slit('M0-3.6V3.6', 0.8), fore(0.76), { angle: along }),
    );
  }
  if (sleeve === 'puffed') {
    const puff = [disc([0, 0], 8), slit('M-4-3Q0-5.5 4-3M-5 0H5M-4 3Q0 5.5 4 3', 0.9)];
    parts.push(place(puff, upper(0.18), { angle: heading(shoulder, elbow), scale: g }));
  }
  return parts;
}

/** Front and back, at the neck, shoulders, chest, waist and hip. */
const BUILDS = {
  slim: [
    [4, 4.5],
    [7.5, 9],
    [10.5, 9.5],
    [8, 7],
    [9, 10],
  ],
  broad: [
    [5, 6],
    [10.5, 12.5],
    [14.5, 13],
    [11, 9],
    [10.5, 11],
  ],
  stout: [
    [5, 6],
    [9.5, 11],
    [15, 12],
    [21, 10],
    [13, 12],
  ],
  woman: [
    [3.4, 3.8],
    [6, 7.5],
    [12, 7.5],
    [6, 5.5],
    [9, 11.5],
  ],
};

/** `stoop` rounds the back; below 0 it throws out the chest. Arms hang from 8 below the neck. */
export function trunk(
  neck: Point,
  hip: Point,
  build: keyof typeof BUILDS = 'slim',
  stoop = 0,
): Pieces {
  const ribs = [0, 0.14, 0.38, 0.72, 1].map((share, n) => {
    const [front, back] = BUILDS[build][n];
    const bow = stoop * Math.sin(Math.PI * share);
    return [between(neck, hip, share), front - bow, back + bow] as const;
  });
  return [strip(ribs), disc(hip, 9.5)];
}
