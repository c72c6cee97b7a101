import { arm, trunk } from '../kit/body.ts';
import type { Figure } from '../kit/figure.ts';
import { HAIR, head } from '../kit/head.ts';
import { disc, inFront, line, place, row, shape, slit, strip } from '../kit/paper.ts';
import { dot, flower, leaf, sprig } from './parts.ts';

const crown = [
  shape('M-10-23-15-40-8-33-6-43-1-34 4-44 6-34 13-41 9-24Z', 'gold'),
  [[-15, -41], [-6, -44.5], [4, -45.5], [13, -42]].map(([x, y]) => disc([x, y], 2, 'gold')),
  row(disc([0, 0], 1.2), [-6, -27.5], [5, -28], 3),
];
const ermine = shape('M0-3 1.6 2.6 0 1.6-1.6 2.6Z');
const throne = [
  shape('M22 182V78C22 50 44 28 70 8 96 28 112 50 112 78V182Z', 'tint'),
  slit('M28 132V78C28 54 46 34 70 16 92 34 106 54 106 78V132', 1.2),
  line('M16 182V76M20 144H60M18 118H50', 5),
  place(flower('ink', 'gold'), [16, 69], { scale: 1.2 }),
  shape('M16 144H40V182H36V164Q28 148 20 164V182H16Z'),
  shape('M8 183H150V190H8Z'),
  row(dot, [14, 186.5], [144, 186.5], 18),
];
const gown = [
  shape('M60 104H76C84 116 106 116 114 126 122 142 122 166 138 181H36C50 164 44 146 46 130Z'),
  slit('M82 126C98 134 92 160 100 172M106 130C112 146 112 160 119 171M44 173H129'),
  row(shape('M-3 0 0-2.4 3 0 0 2.4Z', 'gold'), [72, 177], [126, 177], 8),
  place(sprig(3, 'cut'), [108, 169], { angle: -100, scale: 0.85 }),
  place(sprig(4, 'cut'), [85, 169], { angle: -98, scale: 0.9 }),
];
const mantle = [
  shape('M62 68C46 72 44 100 40 124 36 150 40 168 26 181H70C76 160 72 140 62 124 56 110 62 90 66 74Z'),
  strip([[[58, 112], 2], [[61, 130], 4], [[67, 154], 4.4], [[64, 180], 4.6]], 'cut'),
  [[60.5, 128], [64, 140], [67, 152], [67, 164], [65, 175]].map(([x, y]) => place(ermine, [x, y])),
  [[48, 134], [52, 152], [48, 170]].map(([x, y]) => place(flower('cut', 'gold'), [x, y], { scale: 0.85 })),
];
const sceptre = [
  line('M0 14V-38', 2.4, 'gold'),
  disc([0, -34], 3, 'gold'),
  [-150, -90, -30].map((angle) => place(leaf('gold'), [0, -38], { angle, scale: angle === -90 ? 1.3 : 0.85 })),
];
const orb = [disc([0, 0], 7, 'gold'), line('M0-7V-15M-3-12H3', 1.8, 'gold'), line('M-6 0H6M0 0V-6', 0.9)];

export const queen: Figure = {
  en: 'Queen',
  de: 'Königin',
  draw: () => [
    throne,
    arm([72, 78], [95, 92], [117, 82], { girth: 0.8 }),
    shape('M92 92 111 86Q112 102 104 110 102 98 92 96Z'),
    place(sceptre, [121.5, 80], { angle: 10 }),
    disc([121.5, 80], 3.8),
    trunk([68, 68], [64, 118], 'woman', -1),
    gown,
    inFront(mantle, 0.8),
    head([68, 68], 'woman', { scale: 1.08, wearing: [HAIR.long, crown, disc([0, -9], 1.4, 'gold')] }),
    row(disc([0, 0], 1.2, 'gold'), [66, 71], [76, 77], 4),
    inFront(arm([62, 82], [66, 106], [85, 113], { hand: 'open', bend: -18, sleeve: 'puffed', girth: 0.8 }), 0.8),
    inFront(place(orb, [93, 104], { scale: 0.85 }), 0.6),
  ],
};
