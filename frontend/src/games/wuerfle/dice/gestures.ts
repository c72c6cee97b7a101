// Turns pointer presses into taps, holds and flicks.
import type { Flick } from '../../../wire.gen';
import { mix } from './space';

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
  hold(hand: Flick): void;
  flick(flick: Flick): void;
  drop(): void;
}

const WINDOW_MS = 90;
/** Die edges a second. */
const SLOWEST_FLICK = 3.5;
/** How far in px a press must travel to be a drag, from a die and from the bare table. */
const SLACK = { die: 28, table: 10 };

interface Press {
  /** The die that a tap would keep or free. */
  die: number | null;
  first: Sample;
  trail: Sample[];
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
    this.presses.set(pointer, { die, first: sample, trail: [sample] });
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
    if (this.holder !== pointer) return;
    if (this.hands.canThrow())
      this.hands.hold({ ...flickOf(press.trail), x: sample.x, y: sample.y });
    else this.cancel(pointer);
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
    this.presses.delete(pointer);
    if (this.holder !== pointer) return;
    this.holder = null;
    this.hands.drop();
  }
}
