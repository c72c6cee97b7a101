import { arm, leg, trunk } from '../kit/body.ts';
import type { Figure } from '../kit/figure.ts';
import { head } from '../kit/head.ts';
import { behind, disc, inFront, line, place, row, shape, slit } from '../kit/paper.ts';
import { fan } from './parts.ts';

const sail = [line('M0 0V-36',1.6), line('M0-9H9V-36H0M0-16H9M0-23H9M0-30H9M4.5-9V-36',1)];
const mill = [shape('M-9 0Q0-14 9 0L19 74H-19Z'), shape('M-4 74V63Q0 57 4 63V74ZM-2 36H2V43H-2Z','cut'), inFront(fan(sail,38,90,4),0.6), disc([0,0],2.6,'gold')];
const cap = [shape('M10-22C8-36-6-38-14-30L-10-16Z'), slit('M9-22-10-17M8-26-11-21',0.9)];

export const miller: Figure = {
 en: 'Miller',
 de: 'Müller',
 draw: () => ([
behind(place(mill,[124,116],{scale:1})),
leg([50,120],[40,153],[20,180],{foot:'clog',wear:'breeches',tiptoe:14}),
leg([54,120],[76,149],[74,183],{foot:'clog',wear:'breeches'}),
trunk([76,74],[52,118],'stout',2),
shape('M42 108 78 112 86 142Q70 150 54 145Z'),
slit('M43 108Q60 120 78 117M56 118 57 143M68 124 72 141'),
head([79,74],'man',{nod:10,wearing:[cap,shape('M9-12Q15-10 14-6 10-7 7-10Z'),shape('M9-6Q8 2 1 2V-6Z')]}),
inFront(shape('M72 42 77 31 80 37 87 35 78 47C76 66 62 88 42 104Q32 110 22 106L13 109 15 101C4 78 34 48 72 42Z')),
slit('M70 42 77 49M67 49 59 53M70 53 65 62'),
place([line('M0 16V-10',1,'gold'),row([place(shape('M0 0Q0-6 7-6 7-1 0 0ZM0 0Q0 6 7 6 7 1 0 0Z','gold'),[0,0],{scale:0.9})],[0,8],[0,-10],4)],[39,80],{angle:42}),
inFront(arm([68,84],[50,107],[31,107],{sleeve:'rolled',girth:1.15,bend:30})),
]),};
