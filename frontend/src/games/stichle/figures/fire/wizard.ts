import { arm, leg } from '../kit/body.ts';
import type { Figure } from '../kit/figure.ts';
import { BEARDS, HAIR, head } from '../kit/head.ts';
import { inFront, place, shape, slit } from '../kit/paper.ts';
import { along, blaze, flame, hole, spark, strew, tongue } from './parts.ts';

const hat = [
  shape('M-20-17Q-14-23-11-24C-12-36-14-44-26-50-8-54 2-40 9-26L22-24Q2-17-20-17Z'),
  slit('M-10-24Q0-24 8-26'),
  place(spark('cut'), [-4, -34]),
];

export const wizard: Figure = {
  en: 'Wizard',
  de: 'Zauberer',
  draw: () => [
    shape('M104 66C92 40 108 34 104 12 114 22 112 30 118 34 116 24 124 20 122 8 134 24 126 34 134 42L128 70Z', 'tint'),
    place([blaze(), place(blaze('cut'), [0, -2], { scale: 0.62 }), place(tongue(), [0.4, -3], { scale: 0.55 })], [138, 76], { angle: -12, scale: 1.65 }),
    strew(spark(), [148, 92], [132, 108], [150, 122], [94, 22]),
    leg([74, 124], [100, 148], [110, 183], { foot: 'pointed' }),
    shape('M66 62C52 74 56 98 50 116 42 140 24 146 8 144 14 154 22 156 28 156 22 166 12 168 4 168 10 176 18 177 24 176L12 190H76Q100 188 118 178C112 150 98 128 90 108L88 66Z'),
    along(place(blaze('cut'), [0, 0], { scale: 0.68 }), [36, 185], [74, 190], [106, 177], 6),
    slit('M38 160Q74 168 106 154M54 110Q72 117 90 110M53 115Q72 122 92 115'),
    along(hole, [42, 156], [74, 163], [103, 150], 12),
    strew(spark('cut'), [58, 132], [74, 130], [90, 131], [50, 147], [66, 146], [82, 145]),
    arm([82, 72], [104, 86], [126, 84], { hand: 'open', bend: -12 }),
    shape('M84 66 104 79 121 78C120 96 118 110 108 124 104 108 94 100 84 96Z'),
    slit('M116 82Q116 100 109 113'),
    along(hole, [112, 85], [111, 96], [107, 105], 5),
    arm([66, 72], [44, 84], [24, 88], { hand: 'open', bend: 10 }),
    shape('M66 64 44 78 28 82C28 100 30 112 24 126 40 118 48 102 60 96Z'),
    slit('M33 85Q34 104 31 116'),
    along(hole, [37, 87], [38, 98], [36, 108], 5),
    place(flame, [15, 82], { scale: 0.95 }),
    head([76, 63], 'old', { scale: 1.08, wearing: [HAIR.long, inFront(BEARDS.long, 0.8), hat] }),
  ],
};
