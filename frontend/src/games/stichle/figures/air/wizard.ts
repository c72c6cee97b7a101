import { arm, trunk } from '../kit/body.ts';
import type { Figure } from '../kit/figure.ts';
import { head } from '../kit/head.ts';
import { inFront, line, place, shape, slit } from '../kit/paper.ts';
import { along, hole, star } from './parts.ts';

const hat = [
shape('M-6-22C-20-20-22-8-40-12-34-6-38-2-50-2-38 6-28-2-22 2-26 8-30 8-34 12-18 14-6 2-3-8Z'), slit('M-10-14C-18-6-24-4-32-5M-9-7Q-14 4-22 8',0.9),
shape('M-22-18Q-14-25-10-26C-10-36-12-42-24-47-6-51 4-40 9-27Q17-28 23-24 0-20-22-18Z'), line('M-9-26 8-28',2,'gold'), place(star('cut',3.6),[-4,-37])];

export const wizard: Figure = {
 en: 'Wizard',
 de: 'Zauberin',
 draw: () => ([
line('M18 130C30 150 130 148 146 124M34 150C48 164 116 160 130 144M52 166C62 176 104 172 114 161M68 179Q82 185 98 176M78 188Q84 190 90 186',4),
line('M18 130C6 114 28 108 30 119 30 124 24 125 23 121M146 124C156 108 136 102 135 112 135 117 141 117 141 114M22 148Q26 160 40 167M136 155Q130 168 116 174M54 180 62 186',1.8,'gold'),
inFront([
shape('M76 88H91C98 102 112 108 114 122 116 134 108 144 96 146 76 150 56 142 40 134Q30 128 34 126C54 124 68 108 76 88Z'),
shape('M104 140 114 144 124 152 112 151 102 146Z'),
]),
trunk([84,56],[83,102],'woman',-2),
slit('M77 89 91 91M76 93 93 95M78 66Q86 74 93 66'),
along(hole(1.2),[46,131],[92,152],[109,131],13),
slit('M50 126Q92 145 110 122'),
place(star('cut',6),[87,111]),place(star('cut',4),[71,120]),place(star('cut',4),[100,119]),place(star('cut',3.4),[86,127]),
arm([88,64],[108,68],[123,54],{girth:0.8}),
shape('M92 66 118 58C122 74 116 90 106 100 106 86 100 76 92 66Z'),slit('M113 70Q114 80 110 88'),
arm([79,65],[60,80],[38,78],{girth:0.8,hand:'open'}),
shape('M74 72 45 78C44 92 36 100 28 104 48 106 66 92 74 72Z'),along(hole(1.2),[50,85],[48,94],[41,100],4),
head([84,56],'woman',{nod:-4,wearing:hat}),
line('M130 62 119 24',2),place([star('gold',11),place(star('gold',7),[0,0],{angle:45})],[117,17]),
line('M30 72C10 76 6 58 18 57 26 57 26 67 19 66',1.6,'gold'),
place(star('gold',4),[146,48]),place(star('gold',3),[140,80]),place(star('gold',3),[12,94]),
]),};
