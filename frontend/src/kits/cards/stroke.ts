// What one finger or one mouse button means, from going down to coming up.
import type { Point } from './placement';

/** A point with its event's own time in milliseconds, which a busy page cannot stretch. */
export interface Sample extends Point {
  time: number;
}

export const HOLD_MS = 500;
/** Pixels upwards from which a card is dragged, and is played when let go. */
export const DRAG = 22;
/** Pixels that a resting finger may wander. */
const SLOP = 8;
/** A flick is shorter than a drag, and makes up for it in pixels a millisecond. */
const FLICK = { rise: 12, speed: 0.3, window: 100 };

/** The cards that a stroke runs over. */
export interface Ground {
  cardAt(point: Point): string | null;
  /** The y that a dragged card's finger has to pass, to be clear of the row behind that card. */
  lineOf(card: string): number;
}

export class Stroke {
  /** The card under the finger, or the one being dragged. */
  card: string | null;
  /** How far the card has been dragged, or null while it is in the fan. */
  drag: Point | null = null;
  /** The card has been dragged so far that letting go plays it. */
  armed = false;
  /** Where and since when the finger has been at rest. */
  rest: Sample;
  /** Where the finger last ran along the fan: a drag is measured from here. */
  #anchor: Sample;
  #recent: Sample[];
  #moved = false;
  #ground: Ground;

  constructor(start: Sample, card: string | null, ground: Ground) {
    this.card = card;
    this.rest = this.#anchor = start;
    this.#recent = [start];
    this.#ground = ground;
  }

  move(to: Sample): void {
    this.#recent = [...this.#recent.filter(({ time }) => to.time - time <= FLICK.window), to];
    if (Math.hypot(to.x - this.rest.x, to.y - this.rest.y) > SLOP) {
      this.rest = to;
      this.#moved = true;
    }
    const [x, y] = [to.x - this.#anchor.x, to.y - this.#anchor.y];
    const upwards = -y > Math.abs(x) * 0.8;
    if (this.drag || (upwards && -y >= DRAG && this.card !== null)) {
      this.drag = { x, y };
      this.armed = -y >= DRAG && this.card !== null && to.y < this.#ground.lineOf(this.card);
    } else if (this.#moved && !upwards && Math.hypot(x, y) > SLOP / 2) {
      // A thumb runs in an arc. Moving the anchor along keeps its climb from adding up to a drag.
      this.#anchor = to;
      this.card = this.#ground.cardAt(to);
    }
  }

  end(at: Sample): 'play' | 'tap' | 'nothing' {
    this.move(at);
    if (this.card === null) return 'nothing';
    const rise = this.#anchor.y - at.y;
    if (this.armed) return 'play';
    if (this.drag && rise < DRAG) return 'nothing';
    if (!this.#moved) return 'tap';
    const [first] = this.#recent;
    const climb = first.y - at.y;
    const fast = climb / Math.max(1, at.time - first.time) >= FLICK.speed;
    return rise >= FLICK.rise && fast && climb > Math.abs(at.x - first.x) ? 'play' : 'nothing';
  }
}
