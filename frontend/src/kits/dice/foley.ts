// Glass dice on a wooden table, and the pencil on the block.
import { answer, play, vibrate } from '../../ui/sound/output';
import { about, after, chime, type Sound } from '../../ui/sound/synth';
import type { Impact } from '../../wire.gen';

type Surface = Impact['on'];

/**
 * A surface's modes as [Hz, gain, decay], how brightly a die rings on it, and the pitch of the
 * contact's noise. Little lies below 500 Hz, because a phone's speaker plays nothing there.
 */
const SURFACES: Record<Surface, { modes: number[][]; glass: number; snap: number }> = {
  floor: {
    modes: [
      [260, 0.1, 0.08],
      [560, 0.24, 0.07],
      [890, 0.24, 0.055],
      [1380, 0.16, 0.04],
    ],
    glass: 0.5,
    snap: 1800,
  },
  wall: {
    modes: [
      [780, 0.14, 0.08],
      [1310, 0.26, 0.07],
      [1960, 0.22, 0.055],
      [2680, 0.12, 0.035],
    ],
    glass: 0.65,
    snap: 2800,
  },
  die: { modes: [[2150, 0.1, 0.025]], glass: 1.2, snap: 5200 },
};
const GLASS = [
  [3150, 0.22, 0.06],
  [4720, 0.17, 0.05],
  [6380, 0.11, 0.035],
  [8650, 0.06, 0.025],
];

/** One hit, with a force from 0 to 1. A harder one is brighter as well as louder. */
export function hit(force: number, on: Surface): Sound {
  const { modes, glass, snap } = SURFACES[on];
  const loud = 0.1 + 0.7 * force;
  const bright = 0.45 + 0.55 * force;
  const pitch = about(1, 0.07);
  const ring = (level: number) => (mode: number[]) => ({
    hz: about(mode[0] * pitch, 0.03),
    gain: about(mode[1] * level, 0.3),
    decay: about(mode[2], 0.2),
  });
  return [
    ...modes.map(ring(loud)),
    ...GLASS.map(ring(loud * bright * glass)),
    { band: [snap, snap * 0.6], q: 0.8, gain: 0.4 * loud * bright, decay: 0.014 },
  ];
}

const unit = (value: number): number => Math.min(1, Math.max(0, value || 0));

/** A die hits something. `strength` runs from 1 to 100, as in a recording's impacts. */
export function clack(strength: number, on: Surface): void {
  // The hits of one frame did not happen at one instant, and would merge if they sounded so.
  play(after(0.008 * Math.random(), hit(unit(strength / 100), on)));
  if (strength >= 45) answer(Math.round(strength / 7));
}

/** One short shake of the dice in the hand. `strength` runs from 0 to 1. */
export function rattle(strength: number): void {
  const force = unit(strength);
  const hits = Array.from({ length: 3 + Math.round(2 * force) }, (_, index) =>
    after(about(0.018 * index, 0.4), hit(about(0.08 + 0.3 * force, 0.6) * 0.85 ** index, 'die')),
  );
  play(hits.flat());
  vibrate(Math.round(5 + 7 * force));
}

/** A die is set aside, with a rising tick, or put back, with a falling one. */
export function keep(kept: boolean): void {
  const [first, second] = (kept ? [1180, 1570] : [1180, 880]).map((hz) => about(hz, 0.015));
  play([
    ...hit(0.1, 'floor'),
    ...chime(first, 0.06, 0.06),
    ...after(0.04, chime(second, 0.1, 0.12)),
  ]);
  answer(8);
}

/** Three strokes of a pencil. */
export function write(): void {
  play(
    [0, 0.09, 0.2].map((at, stroke) => ({
      at: about(at, 0.15),
      band: stroke % 2 ? [4600, 2900] : [2700, about(4800, 0.15)],
      q: 2.2,
      gain: about(0.09, 0.2),
      attack: about(0.04, 0.3),
      decay: 0.13,
    })),
  );
  answer(12);
}

/** Five alike: a major chord, bell by bell. */
export function cheer(): void {
  const notes = [784, 988, 1175, 1568];
  play(notes.flatMap((hz, index) => after(0.085 * index, chime(hz, 0.17, 0.7 + 0.2 * index))));
  answer([25, 60, 25, 60, 70]);
}
