import { arm, leg, trunk } from '../kit/body.ts';
import type { Figure } from '../kit/figure.ts';
import { head } from '../kit/head.ts';
import { disc, place, row, shape, slit } from '../kit/paper.ts';
import { tuft } from './parts.ts';

const bell = [disc([0, 0], 3.2, 'gold'), slit('M0 1V3', 0.7)];
const cap = [
  shape('M9-22C12-30 18-32 24-27 22-40 8-40 3-31 4-40-2-46-10-44-5-40-6-34-7-29-14-34-24-28-24-17-20-23-14-22-11-16L-6-6-2-8Z'),
  slit('M8-22Q-2-22-2-8M9-9Q6-9 5-11.5', 0.9),
  [[24, -25], [-12, -44], [-24, -14]].map(([x, y]) => place(bell, [x, y])),
];
const diamond = shape('M-4.5 0 0-2.8 4.5 0 0 2.8Z', 'cut');
// Upside down, his toes point the other way round the ankle.
const legs = [
  leg([0, 0], [33, 20], [34, 56], { foot: 'pointed', tiptoe: 35, girth: 0.9 }),
  leg([0, 0], [-24, 31], [-56, 18], { foot: 'pointed', tiptoe: 125, girth: 0.9 }),
  row(diamond, [13, 8], [29, 18], 3),
  slit('M-13 9-4 16M-17 15-9 21M-20 21-14 26M-31 25-34 31M-38 22-41 27'),
  place(bell, [52, 66]),
  place(bell, [-69, 34]),
];

export const jester: Figure = {
  en: 'Jester',
  de: 'Narr',
  draw: () => [
    tuft(18),
    tuft(142),
    place(legs, [83, 76], { angle: 180 }),
    trunk([78, 128], [83, 78], 'slim', -2),
    shape('M72 78H94L108 98 95 94 94 106 85 97 77 106 72 95 58 98Z'),
    slit('M72 82 62 96 72 93 77 103 85 95 93 103 95 92 105 96 94 82', 0.9),
    place(bell, [109, 101]),
    place(bell, [57, 101]),
    row(diamond, [82, 107], [80, 117], 2),
    arm([72, 126], [50, 152], [52, 185], { hand: 'open', bend: 88 }),
    arm([86, 126], [108, 152], [108, 185], { hand: 'open', bend: -88 }),
    head([79, 133], 'man', { nod: 180, scale: 0.95, wearing: cap }),
  ],
};
