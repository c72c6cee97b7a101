import { arm, trunk } from '../kit/body.ts';
import type { Figure } from '../kit/figure.ts';
import { head } from '../kit/head.ts';
import { disc, inFront, line, place, shape, slit } from '../kit/paper.ts';
import { along, lily } from './parts.ts';

const falcon = [shape('M-3-18C-12-22-22-32-21-48L-17-42-15-47-12-39-9-43C-8-34 0-30 2-22ZM-2-14C-16-13-28-20-34-32L-27-29-27-34-20-27Q-10-26 0-20Z'), shape('M2-22C2-30 12-31 13-25Q16-23 14-20L11-22C12-14 8-8 3-6L-12 6-13 2-17 1-6-10Z'), disc([9,-26],0.9,'cut'), slit('M-4-23-15-35M-8-17-22-24M7-18 5-15M4-13 2-10',0.8), line('M2-7 3 0M5-8 6 0',1.2)];
const hennin = [shape('M-22-46C-40-40-30-18-50-2-40 2-40 12-44 22-22 8-28-22-22-46Z','tint'), shape('M8-25-23-48-10-13Z'), shape('M9-23 3-28-10-17-9-3-3-6Q-2-20 9-23Z'), slit('M4-27-9-17M-4-33-13-26M-12-39-17-35',0.9)];

export const falconer: Figure = {
 en: 'Falconer',
 de: 'Falknerin',
 draw: () => ([
shape('M66 96H80C90 120 96 156 104 188Q60 192 4 188C36 178 52 140 66 96Z'),
trunk([73,62],[73,110],'woman',-1),
slit('M66 93H81M66 97H81M66 71Q74 79 81 72M77 100Q78 140 84 174M68 114Q62 150 46 174M22 178Q60 178 100 175'),
along(place(lily,[0,0],{scale:0.6}),[28,186],[62,186],[96,184],8),
place(lily,[70,162]),place(lily,[72,140],{scale:0.75}),place(lily,[89,162],{scale:0.6}),
head([73,62],'woman',{nod:-5,scale:0.95,wearing:hennin}),
arm([76,71],[96,90],[120,84],{girth:0.8}),
shape('M90 90 104 88C106 108 112 120 110 138 100 126 94 110 90 90Z'),slit('M98 98Q101 114 107 126'),
inFront(shape('M106 80 120 81 121 87 109 95Z'),0.8),disc([125,83],4.4),
place(falcon,[123,80],{scale:1.08}),
line('M126 87Q132 96 128 104M126 87Q138 92 137 100',0.9),disc([128,106],2.2,'gold'),disc([137,102],2.2,'gold'),
inFront(arm([69,72],[52,92],[53,115],{girth:0.8,hand:'open',bend:-20}),0.8),
]),};
