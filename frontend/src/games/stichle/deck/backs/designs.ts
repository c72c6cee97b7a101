// The nine backs. Each has a colour of its own, so that it is known even at a thumbnail's size.
import type { BackName } from '../../looks/looks.svelte';
import { ELEMENTS } from '../cards';
import { MARKS } from '../marks';
import { sparkle } from '../ornament';
import {
  around,
  CREAM,
  disc,
  fill,
  GOLD,
  hoop,
  line,
  mirrored,
  moved,
  roundel,
  type Design,
} from './parts';

const YELLOW = '#ecc566';
const at = (x: number, y: number, part: string): string => moved(`translate(${x} ${y})`, part);

const lattice = (): Design => ({
  ground: '#172a6b',
  tile: [12, 16, fill('M6 0l6 8-6 8-6-8Z', '#27429a') + fill(sparkle(6, 8, 2.2), YELLOW)],
  art:
    roundel(31, '#172a6b') +
    around(4, line('M0-5V-24', YELLOW, 0.5), 45) +
    fill(sparkle(0, 0, 4), YELLOW) +
    ELEMENTS.map((element, n) =>
      moved(
        `rotate(${n * 90}) translate(0 -15) rotate(${n * -90}) scale(.62)`,
        `<path d="${MARKS[element].path}" fill="${YELLOW}" fill-rule="evenodd"/>`,
      ),
    ).join(''),
});

const LILY =
  fill('M0-6C2.4-3 1.6-1 .7 1H-.7C-1.6-1-2.4-3 0-6ZM-2 1.4h4v1h-4ZM0 6l1-3.2h-2Z', YELLOW) +
  mirrored(
    fill(
      'M1.2 1C2-3.4 6.4-2.4 4.6 1 4.2-.8 2.6-.6 2.2 1ZM1.2 2.8Q2 4 3.2 3.4 2.4 5.6 1.2 2.8Z',
      YELLOW,
    ),
  );
const CROWN =
  fill('M-14 6C-20-10-8-14 0-10 8-14 20-10 14 6Z', '#b82a32') +
  fill('M-15 7-19-9-9-1 0-14 9-1 19-9 15 7Q0 4-15 7ZM-15 9Q0 6 15 9V14Q0 11-15 14Z', GOLD) +
  fill('M-1-23h2v3h3v2h-3v5h-2v-5h-3v-2h3Z', YELLOW) +
  mirrored(disc(2, CREAM, 19, -10) + disc(1.1, '#17607b', 10, 10.7) + disc(1.3, CREAM, 9, -3.5)) +
  fill('M0-6l2.6 4L0 2l-2.6-4Z', '#17607b') +
  disc(1.3, '#7d1420', 0, 10);

const crown = (): Design => ({
  ground: '#6d101b',
  tile: [
    21,
    28,
    fill('M10.5 0 21 14 10.5 28 0 14Z', '#951d28') +
      line('M10.5 0 21 14 10.5 28 0 14Z', '#c98a3a', 0.4) +
      at(10.5, 14, LILY),
  ],
  art: roundel(31, '#520a14') + at(0, 3, CROWN),
});

const BELL = disc(3.2, YELLOW) + line('M-3-.6H3M0 1V3', '#6b4310', 0.6);
const horn = (colour: string): string =>
  fill('M-7-5C-11-18-1-29 14-22 6-21 4-14 7-5L0 0Z', colour) + at(15.5, -19.5, BELL);

const motley = (): Design => ({
  ground: '#4a1740',
  tile: [
    28,
    22,
    fill('M0 0h28v22H0Z', '#f1dfb8') +
      fill('M7 0l7 11-7 11-7-11Z', '#8c2a6e') +
      fill('M21 0l7 11-7 11-7-11Z', '#17827b') +
      [0, 14, 28].map((x) => disc(1.3, '#d9962b', x, 11)).join(''),
  ],
  art:
    roundel(34, '#35102e') +
    around(3, horn('#cf4f9f')) +
    around(3, horn('#2fb5a9'), 60) +
    disc(8, GOLD) +
    disc(6.2, '#35102e') +
    fill(sparkle(0, 0, 5), CREAM),
});

const WAVE =
  disc(10, '#0f4c63') +
  [9.5, 7, 4.5, 2].map((r, n) => hoop(r, n ? '#4fa3b5' : '#bfe5e2', 0.7)).join('');
const FISH =
  fill(
    'M-13-10C-12-23 10-26 18-8 20-4 20 0 19 3L24 11 18 8 13 12 16 3C14-8 4-12-4-9-8-7-11-7-13-10ZM2-20Q11-26 16-15ZM-3-10Q1-4 5-5L2-11Z',
    GOLD,
  ) +
  disc(1.1, '#0a3446', -8.5, -13) +
  line('M-5-18q4 4 1 8M1-18q2 2 0 4M5-17q2 3-1 4M9-15q1 3-2 3M13-11q0 2-2 2', '#8a5a12', 0.6);

const tide = (): Design => ({
  ground: '#0a3446',
  tile: [
    20,
    10,
    [-5, 0, 5, 10, 15]
      .map((y) => (y % 2 ? at(0, y, WAVE) + at(20, y, WAVE) : at(10, y, WAVE)))
      .join(''),
  ],
  art: roundel(32, '#0a3446') + around(2, FISH) + disc(2.4, CREAM) + hoop(4.6, '#4fa3b5', 0.5),
});

const GRAIN = mirrored(
  fill('M.3 0Q0-4 3.6-6 4-1.6.3 0Z', YELLOW) + line('M3.4-5.6 5.4-11', YELLOW, 0.3),
);
const EAR =
  line('M0 10V-14', YELLOW, 0.7) +
  [0, -4, -8, -12].map((y) => at(0, y, GRAIN)).join('') +
  fill('M0-15Q-2.4-19 0-22 2.4-19 0-15Z', YELLOW);
const LEAVES =
  mirrored(fill('M0 4Q0-2 5-3 5 3 0 4Z', '#3f7a3c')) +
  fill('M0 1Q-2.4-3 0-6 2.4-3 0 1Z', '#5b9448');
const POPPY =
  around(5, disc(4.4, '#d8432c', 0, -4.4)) +
  disc(2.6, '#2a1a12') +
  around(10, disc(0.45, YELLOW, 0, -3.7));

const harvest = (): Design => ({
  ground: '#1c4523',
  tile: [
    16,
    24,
    at(8, 12, LEAVES) + [0, 16].map((x) => at(x, 0, LEAVES) + at(x, 24, LEAVES)).join(''),
  ],
  art:
    around(
      2,
      [-24, 0, 24]
        .map((turn) => moved(`translate(0 -24) rotate(${turn}) translate(0 -13)`, EAR))
        .join(''),
    ) +
    disc(31, '#12311a') +
    hoop(31, GOLD, 1.2) +
    around(7, moved('translate(0 -21) rotate(84) translate(0 8) scale(.9)', EAR)) +
    moved('scale(1.25)', POPPY),
});

const SWALLOW =
  mirrored(
    fill(
      'M0-13C2-12 2.6-9.5 2.4-7.5 10-13 20-7 26 5 18-1 10-2 2.8 0L2 5 7 21 0 9H-.2V-13Z',
      '#1c2c52',
    ),
  ) +
  fill('M0-7Q3-1 0 7-3-1 0-7Z', CREAM) +
  disc(1.7, '#c8452c', 0, -8.6) +
  fill('M-.8-12 0-15 .8-12Z', '#1c2c52');
const CLOUD = line('M-11 3H6A3.4 3.4 0 1 0 3.4-2.4 5 5 0 1 0-4.6 .4M-6 5.6H10', '#f4fafb', 0.8);

const swallows = (): Design => ({
  ground: '#5f9cc4',
  tile: [42, 30, fill('M0 0h42v30H0Z', '#8fc0dc') + at(11, 8, CLOUD) + at(31, 22, CLOUD)],
  art:
    around(16, fill('M-2.4-17 0-27 2.4-17Z', '#f7dc8a')) +
    disc(16, '#f7dc8a') +
    hoop(13.5, '#d9a73e', 0.6) +
    around(
      2,
      moved('translate(-5 -31) rotate(62) scale(1.12)', SWALLOW) +
        moved('translate(29 -27) rotate(30) scale(.36)', SWALLOW),
    ),
});

const PLOUGH = [
  [-25, -45],
  [-15, -54],
  [-5, -51],
  [5, -48],
  [10, -41],
  [23, -44],
  [22, -54],
];

const moon = (): Design => ({
  ground: '#12103a',
  tile: [
    23,
    27,
    disc(0.5, '#aab4f0', 3, 5) +
      disc(0.35, '#aab4f0', 15, 2) +
      disc(0.4, '#aab4f0', 8, 22) +
      disc(0.6, CREAM, 20, 19) +
      fill(sparkle(12, 12, 1.7), '#8d96dd'),
  ],
  art:
    disc(35, '#1e1b58') +
    hoop(35, GOLD, 0.9) +
    hoop(29, GOLD, 0.5) +
    around(60, line('M0-29v-2', YELLOW, 0.4)) +
    around(12, fill(sparkle(0, -32, 2.8), YELLOW)) +
    fill(
      'M7-22A23 23 0 1 0 20 12C10 19-3 16-7 9L-3.5 7-7 5.5-6.5 3-2 1.5-7.5-6C-7-14-1-20 7-22Z',
      '#eef0ff',
    ) +
    line('M-15-5q2.4 2.4 5 0M-7 6q-3 .6-4.6-1', '#1e1b58', 0.8) +
    disc(2.6, '#cfd3f5', -15, 2) +
    fill(sparkle(10, -3, 8) + sparkle(18, -11, 3) + sparkle(4, 8, 2.4), YELLOW) +
    around(
      2,
      line(`M${PLOUGH.join(' ')} 5-48`, '#8d96dd', 0.4) +
        fill(PLOUGH.map(([x, y]) => sparkle(x, y, 2.8)).join(''), YELLOW),
    ),
});

const glass = (d: string, colour: string): string => fill(d, colour) + line(d, '#17131f', 1.3);
const FOIL = around(4, disc(2.3, '#f0b93c', 0, -2.3)) + disc(1.5, '#c22f3c');

const rose = (): Design => ({
  ground: '#17131f',
  tile: [
    14,
    20,
    fill('M0 0h14v20H0Z', '#3b2a72') +
      glass('M7 0l7 10-7 10-7-10Z', '#5a3f9e') +
      fill('M7 2l3 4.4-3 3Z', '#7b62bd'),
  ],
  art:
    around(2, at(0, -50, disc(9, '#17131f') + hoop(8, GOLD, 0.8) + disc(6.4, '#1f5fc4') + FOIL)) +
    disc(39, '#17131f') +
    hoop(38, GOLD, 1.2) +
    disc(36, '#1b4396') +
    around(
      6,
      at(0, -29, disc(6.2, '#17131f') + FOIL) + glass('M0-9-4-19 0-23 4-19Z', '#2f9c6a'),
      30,
    ) +
    around(
      6,
      glass('M0-5C-15-20-9-30 0-36 9-30 15-20 0-5Z', '#c22f3c') +
        glass('M0-10C-7-20-5-26 0-30 5-26 7-20 0-10Z', '#4c9be8') +
        glass('M0-25l2.6 4L0-17l-2.6-4Z', CREAM),
    ) +
    disc(10, '#17131f') +
    around(6, disc(2.9, '#f0b93c', 0, -5.8)) +
    disc(2.4, CREAM),
});

const eye = (): Design => ({
  ground: '#0e0c0a',
  art:
    around(24, fill('M0 0-3.4-80H3.4Z', '#b98a2e')) +
    around(24, line('M0-30V-80', '#7a5a1c', 0.4), 7.5) +
    fill('M0-52 38 0 0 52-38 0Z', '#0e0c0a') +
    line('M0-52 38 0 0 52-38 0Z', GOLD, 1.4) +
    line('M0-46 33.5 0 0 46-33.5 0Z', GOLD, 0.5) +
    around(
      2,
      fill(sparkle(0, -32, 6), YELLOW) +
        [-40, -20, 0, 20, 40]
          .map((turn) =>
            moved(`translate(0 12) rotate(${turn * 0.8})`, line('M0-29v-5', YELLOW, 1)),
          )
          .join(''),
    ) +
    fill('M-26 0Q0-27 26 0 0 27-26 0Z', GOLD) +
    fill('M-21 0Q0-21 21 0 0 21-21 0Z', '#0e0c0a') +
    disc(9.4, GOLD) +
    around(24, line('M0-5v-3', '#7a5a1c', 0.5)) +
    disc(4.2, '#0e0c0a') +
    disc(1.4, CREAM, -2, -2),
});

export const DESIGNS: Record<BackName, () => Design> = {
  lattice,
  crown,
  motley,
  tide,
  harvest,
  swallows,
  moon,
  rose,
  eye,
};
