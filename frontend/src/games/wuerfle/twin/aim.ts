// Any flick as one that can be thrown. The twin of `tame` in physics/release.py.
import type { Flick } from '../../../wire.gen';
import { TRAY } from '../../../kits/dice/layout';
import { clamp, mix } from '../../../kits/dice/space';

/** Like `Math.random`. It only shapes the motion: the numbers are drawn before. */
export type Random = () => number;

export interface Aim {
  x: number;
  y: number;
  /** In radians from +x. */
  heading: number;
  speed: number;
}

const MIN_SPEED = 7;
const MAX_SPEED = 22;
/** Slower than this, a flick's direction is only the finger's tremor. */
const TREMOR = 0.5;
const TOSS_SPEED = 11;

export function aimOf({ x, y, vx, vy }: Flick): Aim {
  return { x, y, heading: Math.atan2(vy, vx), speed: Math.hypot(vx, vy) };
}

/** An aim that starts in the tray and has a direction and a playable speed. */
export function tame(flick: Flick | null | undefined, random: Random): Aim {
  const any = (low: number, high: number) => mix(low, high, random());
  if (!flick || ![flick.x, flick.y, flick.vx, flick.vy].every(Number.isFinite)) {
    const heading = Math.PI / 2 + any(-0.45, 0.45);
    return { x: any(-0.8, 0.8), y: any(-2.6, -1.9), heading, speed: any(13, 19) };
  }
  const x = clamp(flick.x, -TRAY.width / 2, TRAY.width / 2);
  const y = clamp(flick.y, -TRAY.depth / 2, TRAY.depth / 2);
  const { heading, speed } = aimOf(flick);
  if (speed >= TREMOR) return { x, y, heading, speed: clamp(speed, MIN_SPEED, MAX_SPEED) };
  const farEnd = (y < 0 ? TRAY.depth : -TRAY.depth) / 2;
  return { x, y, heading: Math.atan2(farEnd - y, -x) + any(-0.3, 0.3), speed: TOSS_SPEED };
}
