// Turns pointer presses into taps, holds, wiggles and flicks.
import type { Flick } from '../../wire.gen';
import { clamp, mix } from './space';

/** A pointer's place in px and on the tray's floor, at a time in ms. */
export interface Sample {
  px: number;
  py: number;
  x: number;
  y: number;
  time: number;
}

export interface Hands {
  canThrow(): boolean;
  tap(die: number): void;
  /** `shake` is 0, or up to 1 at the moment when a wiggle turns round. */
  hold(hand: Flick, shake: number): void;
  flick(flick: Flick): void;
  drop(): void;
}

const WINDOW_MS = 90;
const HOLD_MS = 170;
/** Die edges a second. */
const SLOWEST_FLICK = 3.5;
/** How far in px a press must travel to be a drag, from a die and from the bare table. */
const SLACK = { die: 28, table: 10 };
/** A stroke of a wiggle is at least this long in px; its speeds are in px a millisecond. */
const STROKE = { length: 6, slowest: 0.06, hardest: 0.9 };

interface Press {
  /** The die that a tap would keep or free. */
  die: number | null;
  first: Sample;
  trail: Sample[];
  /** Where the latest stroke ended, and its velocity. */
  stroke: { end: Sample; vx: number; vy: number };
  resting?: ReturnType<typeof setTimeout>;
}

/** Follows the strokes of a press, and tells how hard it has just turned round. */
function shakeOf(press: Press, sample: Sample): number {
  const { end, vx, vy } = press.stroke;
  const [dx, dy] = [sample.px - end.px, sample.py - end.py];
  if (Math.hypot(dx, dy) < STROKE.length) return 0;
  const ms = Math.max(1, sample.time - end.time);
  press.stroke = { end: sample, vx: dx / ms, vy: dy / ms };
  const speed = Math.hypot(dx, dy) / ms;
  if (dx * vx + dy * vy >= 0 || speed < STROKE.slowest) return 0;
  return clamp((speed + Math.hypot(vx, vy)) / 2 / STROKE.hardest, 0.25, 1);
}

/** The trail's last moments. They start from where the dice are, which trail behind the finger. */
function flickOf(trail: Sample[]): Flick {
  const last = trail[trail.length - 1];
  const since = Math.max(trail[0].time, last.time - WINDOW_MS);
  const index = trail.findIndex((sample) => sample.time > since);
  if (index < 1) return { x: last.x, y: last.y, vx: 0, vy: 0 };
  const [a, b] = [trail[index - 1], trail[index]];
  const share = (since - a.time) / (b.time - a.time);
  const [x, y] = [mix(a.x, b.x, share), mix(a.y, b.y, share)];
  const seconds = (last.time - since) / 1000;
  return { x, y, vx: (last.x - x) / seconds, vy: (last.y - y) / seconds };
}

/** Any number of fingers may tap at once; one at a time holds the dice. */
export class Gestures {
  private presses = new Map<number, Press>();
  private holder: number | null = null;

  constructor(private hands: Hands) {}

  down(pointer: number, sample: Sample, die: number | null): void {
    this.cancel(pointer);
    const press = { die, first: sample, trail: [sample], stroke: { end: sample, vx: 0, vy: 0 } };
    this.presses.set(pointer, press);
    if (die === null) this.awaitRest(pointer, press);
  }

  move(pointer: number, sample: Sample): void {
    const press = this.presses.get(pointer);
    if (!press) return;
    press.trail.push(sample);
    while (press.trail[1].time < sample.time - WINDOW_MS) press.trail.shift();

    const travel = Math.hypot(sample.px - press.first.px, sample.py - press.first.py);
    if (travel > (press.die === null ? SLACK.table : SLACK.die)) {
      press.die = null;
      if (this.hands.canThrow()) this.holder ??= pointer;
    }
    const shake = shakeOf(press, sample);
    if (this.holder !== pointer) return;
    if (!this.hands.canThrow()) return this.cancel(pointer);
    this.hands.hold({ ...flickOf(press.trail), x: sample.x, y: sample.y }, shake);
    this.awaitRest(pointer, press);
  }

  up(pointer: number, sample: Sample): void {
    this.move(pointer, sample);
    const press = this.presses.get(pointer);
    if (!press) return;
    const flick = flickOf(press.trail);
    if (this.holder === pointer && Math.hypot(flick.vx, flick.vy) >= SLOWEST_FLICK) {
      this.holder = null;
      this.hands.flick(flick);
    } else if (press.die !== null) {
      this.hands.tap(press.die);
    }
    this.cancel(pointer);
  }

  cancel(pointer: number): void {
    clearTimeout(this.presses.get(pointer)?.resting);
    this.presses.delete(pointer);
    if (this.holder !== pointer) return;
    this.holder = null;
    this.hands.drop();
  }

  /** A finger that rests gathers the dice, or calms those that it holds. */
  private awaitRest(pointer: number, press: Press): void {
    clearTimeout(press.resting);
    press.resting = setTimeout(() => {
      if (!this.hands.canThrow()) return;
      this.holder ??= pointer;
      const { x, y } = press.trail[press.trail.length - 1];
      if (this.holder === pointer) this.hands.hold({ x, y, vx: 0, vy: 0 }, 0);
    }, HOLD_MS);
  }
}
