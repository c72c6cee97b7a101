// Each kind of card has an ink and a shape of its own, so that colour is never the only difference.
import type { Kind } from './cards';

interface Mark {
  /** On paper. */
  ink: string;
  /** On the dark table. */
  glow: string;
  /** Filled by the even-odd rule, in a square from -12 to 12. */
  path: string;
}

export const MARKS: Record<Kind, Mark> = {
  fire: {
    ink: '#a21c41',
    glow: '#ff8566',
    path: 'M.6-12C1.4-7.5 4.6-6 4.6-2.2 6-3 6.8-4.4 7-6 9-3 9.6-.4 9.6 2.6 9.6 8 5.4 12 0 12S-9.6 8-9.6 2.8C-9.6-.6-8-3-6.2-5-6.2-3-5.6-1.8-4.6-1-5.2-6-2.8-9.6.6-12ZM0 2C-1.2 4-3.4 5.2-3.4 7.2-3.4 9-1.8 10 0 10S3.4 9 3.4 7.2C3.4 5.2 1 4.2 0 2Z',
  },
  water: {
    ink: '#2355c9',
    glow: '#79b2ff',
    path: [-8.5, -1, 6.5]
      .map(
        (y) => `M-11 ${y - 1}q2.75-3 5.5 0t5.5 0 5.5 0 5.5 0v4.4q-2.75 3-5.5 0t-5.5 0-5.5 0-5.5 0Z`,
      )
      .join(''),
  },
  earth: {
    ink: '#083605',
    glow: '#7fd088',
    path: 'M-12 10-2.6-11 3.4 1 6-3.4 12 10ZM-2.6-6.4-5.6.4-3.6-.8-2.2 1.4-1.2-1 .6.2Z',
  },
  air: {
    ink: '#886a00',
    glow: '#f5cd62',
    path: 'M-6.5 9A5.5 5.5 0 0 1-7.6-1.9 7.3 7.3 0 0 1 6.9-3.2 6.2 6.2 0 0 1 5.8 9ZM-6.5 6H1A4.6 4.6 0 1 0-3.6 1.4H-1.8A2.8 2.8 0 1 1 1 4.2H-6.5Z',
  },
  wizard: {
    ink: '#f0cb6e',
    glow: '#f0cb6e',
    path: 'M0-12 2.9-3.4 12-3.3 4.7 2.2 7.4 11 0 5.7-7.4 11-4.7 2.2-12-3.3-2.9-3.4Z',
  },
  jester: {
    ink: '#74275f',
    glow: '#e79ad2',
    path: 'M0-12 8.5 0 0 12-8.5 0ZM0-5-3.5 0 0 5 3.5 0Z',
  },
  dragon: {
    ink: '#ffb65c',
    glow: '#ff9a4d',
    path: 'M-11 11C-12 0-9-8-3-12-2-8 4-8 12-10 8-6 8-3 11 0 6 0 4 2 5 7 1 4-2 5-3 10-5 7-8 8-11 11Z',
  },
  fairy: {
    ink: '#bff3df',
    glow: '#9ff0d3',
    path: 'M0-2C2-10 10-12 12-9S9 0 4 1C10 3 9 10 6 10S1 7 0 4C-1 7-3 10-6 10S-10 3-4 1C-9 0-14-6-12-9S-2-10 0-2Z',
  },
  thief: {
    ink: '#d9dce8',
    glow: '#d9dce8',
    path: 'M-12-5C-8-8-3-6 0-4 3-6 8-8 12-5 12 3 9 7 5 7 3 7 2 4 0 4S-3 7-5 7C-9 7-12 3-12-5ZM-9-1C-8 3-4 3-2.6 1-4-2-7-2.6-9-1ZM9-1C7-2.6 4-2 2.6 1 4 3 8 3 9-1Z',
  },
  shapeshifter: {
    ink: '#f5c6ee',
    glow: '#f0b0e6',
    path: 'M-1-12V5.7L-8 11-5.3 2.2-12-3.3-3.7-3.4ZM1-12 11 0 1 12V5.5L5.5 0 1-5.5Z',
  },
};
