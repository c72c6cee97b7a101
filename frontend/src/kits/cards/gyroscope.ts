// The way a phone is tipped, measured from however it is being held.
import { prefersReducedMotion } from 'svelte/motion';
import { turned, type Point } from './placement';

/** Degrees of tipping that count as all the way. */
const RANGE = 22;
/** How much of the tipping each reading forgets, so that a new posture becomes level. */
const SETTLE = 0.004;

/** iOS gives no readings until it has asked the user, and asks only during a tap. */
export function askForGyroscope(): void {
  if (prefersReducedMotion.current) return;
  const events = globalThis.DeviceOrientationEvent as
    { requestPermission?: () => Promise<unknown> } | undefined;
  // After a no, finger and mouse still tip the card.
  events?.requestPermission?.().catch(() => {});
}

/** Reports the lean, about -1 to 1 each way, until the returned function is called. */
export function watchGyroscope(report: (lean: Point) => void): () => void {
  let level: Point | undefined;
  const read = ({ beta, gamma }: DeviceOrientationEvent) => {
    if (beta === null || gamma === null) return;
    level ??= { x: gamma, y: beta };
    const [x, y] = [gamma - level.x, beta - level.y];
    level = { x: level.x + x * SETTLE, y: level.y + y * SETTLE };
    report(turned({ x: x / RANGE, y: y / RANGE }, -(screen.orientation?.angle ?? 0)));
  };
  addEventListener('deviceorientation', read);
  return () => removeEventListener('deviceorientation', read);
}
