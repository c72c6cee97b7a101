import { arm, leg, trunk } from '../kit/body.ts';
import type { Figure } from '../kit/figure.ts';
import { BEARDS, head } from '../kit/head.ts';
import { line, place, row, shape, slit } from '../kit/paper.ts';
import { dot, mirrored } from './parts.ts';

const pick = [
  line('M-16 0H40', 3.2),
  shape('M25-27C38-20 43-8 43 0S38 20 25 29C33 16 35 8 35 0S33-16 25-27Z'),
];
const helmet = [
  shape('M-16-17-12-21C-12-37 10-37 10-23L17-20Z'),
  slit('M-11-21.5 9-23.5M-2-31V-25', 0.9),
  shape('M8-31 14-33V-24L8-25Z'),
  shape('M15-32 36-40 32-31 42-28 32-26 36-18 15-25Z', 'gold'),
];
const crystal = [shape('M-4 0-5-14 0-21 5-14 4 0Z', 'gold'), slit('M0-17V-2', 0.7)];

export const miner: Figure = {
  en: 'Miner',
  de: 'Bergmann',
  draw: () =>
    mirrored([
      shape('M158 58 144 64 148 82 138 100 144 118 132 136 136 154 122 172 116 190H158Z', 'tint'),
      slit('M156 92 148 104 152 120M140 164l10 8-4 12'),
      [-80, -45, -10].map((angle) => place(crystal, [139, 146], { angle, scale: angle === -45 ? 1.1 : 0.8 })),
      leg([58, 143], [48, 183], [14, 174], { wear: 'breeches', tiptoe: 80 }),
      leg([60, 143], [97, 146], [94, 183], { wear: 'breeches', boot: true }),
      trunk([64, 93], [58, 142], 'broad', -1),
      shape('M48 128C36 138 36 154 24 160Q42 166 52 146Z'),
      slit('M48 130 70 133M48 135Q46 150 40 158'),
      row(dot, [74, 108], [68, 127], 4),
      place(pick, [84, 56], { angle: -128 }),
      head([61, 95], 'man', { nod: -2, wearing: [BEARDS.full, helmet] }),
    ].slice(0, 8).concat([
      head([66, 94], 'man', { nod: 14, wearing: [BEARDS.full, helmet] }),
      place(pick, [51, 59], { angle: -28 }),
      arm([57, 102], [35, 86], [48, 63], { sleeve: 'rolled', girth: 1.2 }),
      arm([71, 104], [92, 118], [116, 112], { sleeve: 'rolled', hand: 'open', bend: -10, girth: 1.1 }),
    ])),
};
