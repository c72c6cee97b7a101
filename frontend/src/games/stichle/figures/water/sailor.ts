import { arm, leg, trunk } from '../kit/body.ts';
import type { Figure } from '../kit/figure.ts';
import { head } from '../kit/head.ts';
import { disc, inFront, line, place, shape, slit } from '../kit/paper.ts';
import { GULL, ring } from './parts.ts';

const anchor = [
  line('M0 0V76', 4.6),
  ring([0, -6], 5, 2.2),
  line('M-13 7H13', 3.6),
  shape('M0 86C-12 80-22 76-25 64L-30 66-27 49-15 60-20 62Q-14 74 0 75 14 74 20 62L15 60 27 49 30 66 25 64C22 76 12 80 0 86Z'),
];
const cap = [
  shape('M9-22 13-29Q0-35-14-26L-10-19Z'),
  slit('M9-23-10-20.5'),
  disc([-1, -33], 2.8, 'gold'),
  line('M-10-20Q-15-17-20-21M-10-20Q-14-13-20-15', 1.4),
];

export const sailor: Figure = {
  en: 'Sailor',
  de: 'Matrose',
  draw: () => [
    place(GULL, [58, 18]),
    line('M128 48C152 60 132 96 146 124S156 186 134 186', 2, 'tint'),
    place(anchor, [116, 53], { angle: 66, scale: 1.12 }),
    leg([82, 112], [70, 148], [46, 176], { wear: 'trousers', tiptoe: 32 }),
    leg([84, 112], [103, 144], [113, 183], { wear: 'trousers' }),
    shape('M97 150 102 180 124 176 110 146ZM62 146 36 167 54 181 76 153Z'),
    inFront(trunk([88, 62], [82, 108], 'broad', -1), 0.8),
    slit('M76 79Q88 83 100 81M75 85Q88 89 100 87M75 91Q86 95 97 93M75 97Q85 100 94 99', 2),
    slit('M72 105 94 107M85 120 83 128'),
    line('M72 107h0M88 112h0M88 117h0', 2, 'cut'),
    arm([94, 72], [118, 82], [110, 61], { sleeve: 'rolled', girth: 1.15, bend: 4 }),
    inFront(arm([82, 72], [69, 97], [58, 118], { sleeve: 'rolled', girth: 1.2 }), 0.8),
    head([89, 61], 'man', { nod: -4, wearing: cap }),
    slit('M82 62 93 70 94 63'),
  ],
};
