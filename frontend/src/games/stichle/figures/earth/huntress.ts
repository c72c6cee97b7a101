import { arm, leg, trunk } from '../kit/body.ts';
import type { Figure } from '../kit/figure.ts';
import { HAIR, head } from '../kit/head.ts';
import { disc, inFront, line, place, row, shape, slit } from '../kit/paper.ts';
import { dot } from './parts.ts';

const hound = [
  line('M-25-27C-36-26-42-32-41-43', 2),
  shape('M-27-29C-20-36-8-31 4-34 12-36 13-46 19-50 24-53 28-50 30-48L41-46Q41-42 37-42L26-39C23-33 24-26 19-21L29-17 31-8 27-7 25-14 15-15 14-3 19-2V0H10L9-15C0-13-6-22-15-22-15-16-19-13-24-10L-25-3-21-2V0H-29L-29-12C-24-17-30-22-27-29Z'),
  line('M-18-22-11-13-15-7-12-1.3H-8', 2.6),
  slit('M21-48C15-46 14-38 18-37 22-38 23-43 23-46', 0.8),
  disc([28, -46.5], 0.9, 'cut'),
  line('M11-36 22-31', 2.2, 'gold'),
];
const cap = [
  shape('M17-21 3-33-8-35-15-19Q0-24 17-21Z'),
  slit('M-11-20.5 8-22.5M-9-28 7-24', 0.8),
  shape('M-5-29C-9-42-22-44-31-38-22-37-14-34-5-29Z', 'gold'),
];
const fir = shape('M0-96 10-76H5L15-56H8L19-34H10L22-12H3V0H-3V-12H-22L-10-34H-19L-8-56H-15L-5-76H-10Z', 'tint');
const crossbow = [
  shape('M-2-3H16L20-2H64V2H22L12 4-2 7Z'),
  line('M45-23C49-22 58-14 58 0S49 22 45 23', 2.8),
  line('M45-23 28 0 45 23', 0.8),
  shape('M64-4 74 0 64 4Z', 'gold'),
];

export const huntress: Figure = {
  en: 'Huntress',
  de: 'Jägerin',
  draw: () => [
    place(fir, [141, 190], { scale: 0.75 }),
    leg([48, 108], [36, 146], [17, 182], { boot: true, tiptoe: 8, girth: 0.88 }),
    leg([52, 108], [69, 143], [64, 183], { boot: true, girth: 0.88 }),
    place([shape('M-5 0H5L4 34H-4Z'), slit('M-5 4H5M-4 29H4'), line('M-3 0-5-8M0 0V-11M3 0 5-8', 1.6)], [22, 90], { angle: -22 }),
    trunk([57, 56], [50, 104], 'woman', -1),
    shape('M45 89H58C67 102 76 118 80 132L71 131 66 139 58 134 51 141 44 134 35 138 32 130 23 130C34 118 35 100 45 89Z'),
    slit('M45 90 58 92M43 94 59 96M47 101 39 124M53 102V126M59 102 67 123'),
    row(dot, [35, 128], [67, 128], 6),
    line('M44 94 26 98', 1.6),
    head([57, 57], 'woman', { nod: 4, wearing: [HAIR.long, cap] }),
    arm([60, 65], [83, 79], [103, 66], { girth: 0.8 }),
    place(crossbow, [68, 63], { angle: -6, scale: 1.1 }),
    inFront(arm([55, 66], [67, 86], [83, 69], { girth: 0.8, sleeve: 'puffed' }), 0.8),
    inFront(place(hound, [117, 190], { scale: 0.95 })),
  ],
};
