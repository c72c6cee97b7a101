// What is struck on each medal.
import { sparkle } from '../deck/ornament';
import type { AchievementId } from '../record/achievements';
import { circle } from '../../../ui/paint';
import type { Emblem } from '../../../table/collection/medal';

const HAT =
  'M-6 6C-4 0-3-8 2-12 5-14 8-13 10-10 6-11 4-9 4-5 4-1 5 3 6 6ZM-13 10Q0 4 13 10 0 14-13 10Z';
const turns = (...degrees: number[]): string[] => degrees.map((turn) => `rotate(${turn})`);
const bothSides = (copies: string[]): string[] =>
  copies.flatMap((one) => [one, `scale(-1 1) ${one}`]);

export const EMBLEMS: Record<AchievementId, Emblem> = {
  trump_13: {
    path: `M-10 5-13-7-6-1 0-10 6-1 13-7 10 5ZM-10 7h20v3.5h-20Z${circle(0, -12, 1.8)}${circle(0, 0, 1.8)}`,
  },
  jester_trick: {
    path: `M-8 7C-8 1-9-3-13-1-12-9-6-7-4-3-4-7-3-9 0-11 3-9 4-7 4-3 6-7 12-9 13-1 9-3 8 1 8 7ZM-8 8.5h16v3h-16Z${circle(-13, 1.6, 2)}${circle(13, 1.6, 2)}${circle(0, -13, 2)}`,
  },
  wizard_zero: { path: HAT + sparkle(0.5, 0, 3.4) + sparkle(-9, -6, 4) + sparkle(11, -1, 2.6) },
  bid_8: {
    path: 'M-.5 4V-8h1V4ZM0-18Q2.5-15 0-12-2.5-15 0-18ZM.6-10Q.6-14 3.6-14 3.6-10 .6-10ZM-.6-10Q-.6-14-3.6-14-3.6-10-.6-10ZM.6-6Q.6-10 3.6-10 3.6-6 .6-6ZM-.6-6Q-.6-10-3.6-10-3.6-6-.6-6ZM-.5 4h1v7h-1Z',
    copies: [-34, 0, 34].map((turn) => `translate(0 7) rotate(${turn}) translate(0 -4)`),
  },
  streak_5: {
    path: 'M-1.1-10h2.2v20h-2.2Z',
    copies: [...[-8, -2.7, 2.7, 8].map((x) => `translate(${x})`), 'rotate(66) scale(1 1.4)'],
  },
  last_bid: {
    path: 'M-9-13H9v2.4H-9ZM-9 13H9v-2.4H-9ZM-7-10H7C7-4 2-2 2 0S7 4 7 10H-7C-7 4-2 2-2 0S-7-4-7-10ZM-5.4-8.6C-5-4 0-2 0 0 0-2 5-4 5.4-8.6Z',
  },
  every_bid: {
    path: `M-14 2Q0-13 14 2 0 17-14 2Z${circle(0, 2, 5.4)}${circle(0, 2, 2.8)}M-1-8 0-14 1-8ZM-7-6-10-11-5-7ZM7-6 10-11 5-7Z`,
  },
  three_wizards: {
    path: HAT,
    copies: ['0 -7', '-7.5 5', '7.5 5'].map((place) => `translate(${place}) scale(.55)`),
  },
  win: {
    path: 'M0 11Q2 6.5 7 6.5 5 10.5 0 11ZM0 11.6Q4 11 7.6 13.4 3 15 0 11.6Z',
    copies: bothSides(turns(0, -33, -66, -99, -132)),
    numeral: '1',
  },
  comeback: {
    path: 'M0-12C2-12 2.6-10 2.4-8L5-7 2-6 2-2C6-3 10-7 12-12 14-7 13-4 11-2H13C12 1 10 2 8 2.4L9 4C6 5 4 5 2.4 4.4 3 8 6 9 7 12 4 12 2 10 1.4 9L0 14-1.4 9C-2 10-4 12-7 12-6 9-3 8-2.4 4.4-4 5-6 5-9 4L-8 2.4C-10 2-12 1-13-2H-11C-13-4-14-7-12-12-10-7-6-3-2-2-2-6-3-12 0-12Z',
  },
  six_seats: {
    path: `${circle(0, -12, 2.6)}M-4.4-7.4Q0-11 4.4-7.4L3.4-6Q0-7.6-3.4-6Z${circle(0, 0, 5.4)}`,
    copies: turns(0, 60, 120, 180, 240, 300),
  },
  ten_games: {
    path: 'M-10-5H5V-3H9Q13-3 13 1V4Q13 8 9 8H5V12H-10ZM5-.6V5.6H8.6Q10.4 5.6 10.4 4V1Q10.4-.6 8.6-.6ZM-7-2V9h1.4V-2ZM-3.2-2V9h1.4V-2ZM.6-2V9H2V-2ZM-10-6.4C-13-10-9-13-6.5-11.4-5-14.4 0-14.4 1.4-11.4 5-13 8-9 5-6.4Z',
  },
};
