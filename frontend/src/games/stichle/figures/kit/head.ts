// Heads in profile, facing right. The origin is the foot of the neck; the crown of the head is at
// y = -27, the eye at (5.5, -17), the nose's tip at (12, -12.5) and the back of the skull at x = -10.
import { place, shape, slit, type Pieces, type Point } from './paper.ts';

const SKULL = 'M-4.6 3C-4-2-4.4-5-6.4-8-11-13-10.5-26 0-27.5 5.5-28 8.6-24.5 9.2-19.6';
const FACES = {
  man: `${SKULL}L8.8-17.8 12.6-12.6Q12.4-11.5 9.6-11.2L10.2-9.4 8.6-8.7 9.8-7.8 8.9-6.6C10-3.6 8-2.8 3.8-4 3.4-2 3.8 0 4.6 3Z`,
  woman: `${SKULL}Q8.6-17 11.6-13 11.6-11.8 9.4-11.6L10.1-9.9 8.6-9.3 9.6-8.4 8.5-7.3C9-4.4 6.5-4.2 2.4-5.4 1.8-2 2.4 0 3.4 3Z`,
  old: `${SKULL}L8.7-18C11.5-16.5 13.6-13.5 13.2-10.8L9.4-11.2 9.2-9.4 7.6-8.8 8.8-7.6C12-4.5 9.5-2.4 4-3.6 3.4-2 3.8 0 4.6 3Z`,
  child: `${SKULL}Q8.6-16 11.4-13.6 11.4-12 9.4-11.8L9.9-10.2 8.4-9.6 9.3-8.7C9-5 6-4.4 2.6-5.4 2-2 2.4 0 3.4 3Z`,
};
const EYE = shape('M3.8-17.2Q5.6-18.8 7.2-17.2 5.6-16 3.8-17.2Z', 'cut');

export const HAIR = {
  tousled: shape(
    'M9-21 13-23.5 9-25 10.5-29.5 5-28.5 3-32.5-1-29.5-6-31.5-7-27.5-12.5-26.5-10.5-22.5-14-18-10.5-16-12-10-6-8Z',
  ),
  bob: [
    shape('M10.5-20C11-33-11-33-11.5-18-11.5-13-15-11-13-6.5-10-3.5-4-5-1-7Z'),
    slit('M8-21Q2-22 0-18T-2-8', 0.8),
  ],
  bun: [
    shape('M9.5-21C9-32-10-32-11-20-13-27-22-24-20.5-17.5-19.5-12-13-12-10.5-14L-6-7Z'),
    slit('M8-22Q0-21-3-12M-11-21Q-12.4-17.5-10.4-14', 0.8),
  ],
  long: [
    shape('M9.5-21C9-32-11-32-12-17-12.5-8-19-3-17 6-16 12-21 16-20 22-10 18-4 10-4-4Z'),
    slit('M8-22Q-1-20-3-11M-7-18C-7-6-13-2-12 8', 0.8),
  ],
};

export const BEARDS = {
  full: [
    shape('M10-11C13.5-9 14 0 9.5 5.5 7 2.5 4.5 4 2 0-1-3-2-8-1-13Z'),
    slit('M10.5-8.5Q7.5-9 6.5-7.5M8-3 8.5 1', 0.8),
  ],
  long: [
    shape('M10-11C16-5 15 8 10 22 8 14 2 8 0 0L-1-13Z'),
    slit('M10.5-8.5Q7.5-9 6.5-7.5M9.5-3Q11.5 5 10 12M5.5-3Q5.5 3 7 7', 0.8),
  ],
  pointed: shape(
    'M9.5-11.2C12-10 14-10.5 15-12.5 15.5-8.5 11-8 9-8.6ZM9.5-7C11-3 12 0 14.5 2 9 2 5-1 3.5-4.5Z',
  ),
};

interface HeadStyle {
  /** Hair, a beard, a hat: drawn in the head's own measures. */
  wearing?: Pieces;
  /** Degrees that the head bows. */
  nod?: number;
  scale?: number;
  flip?: boolean;
}

export function head(neck: Point, face: keyof typeof FACES, style: HeadStyle = {}): Pieces {
  const { wearing = [], nod = 0, scale = 1, flip = false } = style;
  return place([shape(FACES[face]), EYE, wearing], neck, { angle: flip ? -nod : nod, scale, flip });
}
