import { arm, leg } from '../kit/body.ts';
import type { Figure } from '../kit/figure.ts';
import { BEARDS, HAIR, head } from '../kit/head.ts';
import { disc, inFront, line, place, row, shape, slit } from '../kit/paper.ts';
import { along, hole, star } from './parts.ts';

const scope = [shape('M0-1.8H12V-3H30V-4.6H52V-6.4H72V-8H77V8H72V6.4H52V4.6H30V3H12V1.8H0Z'), slit('M14-3V3M32-5V5M54-7V7M70-7V7M58-3H66',0.9)];
const cap = [HAIR.bob, BEARDS.long, shape('M10-22 13-32-2-36-15-30-11-18Z'), slit('M9-23-10-20')];

export const astronomer: Figure = {
 en: 'Astronomer',
 de: 'Astronom',
 draw: () => ([
shape('M84 8A14 14 0 1 0 97 29 12 12 0 0 1 84 8Z','gold'),
place(star('gold',5),[116,16]),place(star('tint',4),[54,22]),place(star('tint',3),[104,40]),place(star('tint',4),[148,84]),
line('M116 64V112M116 112 98 189M116 112 142 189M116 112 120 189M106 156H130',2.6),
disc([116,112],4.5),disc([116,70],4),line('M102 72A16 16 0 0 0 130 60',1.6),
place(scope,[76,80],{angle:-29}),
leg([52,130],[68,156],[66,183],{foot:'pointed'}),
shape('M56 90C36 92 28 112 26 134 24 156 18 176 6 188H60L78 180C78 160 70 140 72 120L68 98Z'),
slit('M70 124Q66 152 72 178M14 182H58M35 130Q34 156 27 176'),
place(star('cut',5),[46,146]),place(star('cut',4),[57,163]),place(star('cut',3.5),[43,170]),place(star('cut',3),[60,141]),
row(hole(1),[18,185],[56,185],8),
along(hole(1.2),[36,104],[42,100],[50,96],4),
head([62,97],'old',{nod:-8,wearing:cap}),
inFront([arm([52,108],[80,114],[95,96],{girth:1.1}),shape('M62 112 90 104C92 120 88 132 82 142 76 128 68 122 62 112Z')]),
slit('M86 114Q86 124 82 132'),
line('M98 92 116 84',2),
]),};
