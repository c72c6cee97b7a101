// The round's result covers the choices. A tap that was meant for it must never make one.

const QUIET_MS = 500;
/** A finger that taps again lands about this near, in pixels. */
const SAME_SPOT = 48;

export class Guard {
  /** While it is up, the choices take no taps. */
  up = $state(false);
  #spot = { x: 0, y: 0 };
  #timer?: ReturnType<typeof setTimeout>;

  /** For the tap that takes the cover away. */
  raise({ clientX: x, clientY: y }: MouseEvent): void {
    this.up = true;
    this.#spot = { x, y };
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => (this.up = false), QUIET_MS);
  }

  /** For every press: however long someone drums on the spot, the guard stays up. */
  notice(press: MouseEvent): void {
    const distance = Math.hypot(press.clientX - this.#spot.x, press.clientY - this.#spot.y);
    if (this.up && distance < SAME_SPOT) this.raise(press);
  }
}
