// Where a card lies, and how it gets from one place to another.
import { prefersReducedMotion } from 'svelte/motion';
import { paced } from '../../lib/tempo.svelte';
import type { Placement, Point } from './placement';

export type { Placement, Point };

export const FLIGHT_MS = 380;
export const SWEEP_MS = 480;
const EASE = 'cubic-bezier(0.22, 0.8, 0.26, 1)';

/** The middle of an element, in the viewport. */
export function centreOf(element: Element): Point {
  const { left, top, width, height } = element.getBoundingClientRect();
  return { x: left + width / 2, y: top + height / 2 };
}

/** A point of the viewport, measured from the top left corner of `area`. */
export function within<P extends Point>(area: Element, point: P): P {
  const { left, top } = area.getBoundingClientRect();
  return { ...point, x: point.x - left, y: point.y - top };
}

/** The reverse of `within`. */
export function inViewport<P extends Point>(area: Element, point: P): P {
  const { left, top } = area.getBoundingClientRect();
  return { ...point, x: point.x + left, y: point.y + top };
}

/** Puts an element that is `size` wide and lies in its area's top left corner at a placement. */
export function transformOf({ x, y, width, angle }: Placement, size: number): string {
  return `translate(${x}px, ${y}px) translate(-50%, -50%) rotate(${angle}deg) scale(${width / size})`;
}

/** Flies an element from `start` to wherever its own style puts it. */
export function fly(element: Element, start: Keyframe, delay = 0): void {
  if (prefersReducedMotion.current) return;
  const timing = {
    duration: paced(FLIGHT_MS),
    delay: paced(delay),
    easing: EASE,
    fill: 'backwards',
  } as const;
  // One that fades in is solid early on, or it would cross the table as a ghost.
  const solid = 'opacity' in start ? [{ opacity: 1, offset: 0.3 }] : [];
  element.animate([{ ...start, offset: 0 }, ...solid], timing);
}

/** Lifts an element, shakes its head and drops it back. */
export function shake(element: Element): void {
  if (prefersReducedMotion.current) return;
  const turns = [0, -5, 5, -4, 3, 0].map((turn) => `translateY(-22%) rotate(${turn}deg)`);
  element.animate({ transform: ['none', ...turns, 'none'] }, { duration: 560, easing: 'ease-out' });
}

let landing: { id: string; at: Placement } | undefined;

/** A pile notes where a card from the hand lands, so that the hand can fetch it back from there. */
export function noteLanding(id: string, at: Placement): void {
  landing = { id, at };
}

export function landingOf(id: string): Placement | undefined {
  return landing?.id === id ? landing.at : undefined;
}
