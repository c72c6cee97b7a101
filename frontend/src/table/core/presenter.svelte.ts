// States arrive faster than they can be shown. The presenter queues them and shows each in turn.
import { untrack } from 'svelte';
import { holdUpdates } from '../../lib/update/reload-guard';
import { paced, setTempo } from '../../lib/tempo.svelte';
import type { Link, TableState } from '../../net/link';

/**
 * How a game gets from one state to the next. It yields what to wait for: a promise, or a pause in
 * milliseconds, which a brisk tempo shortens.
 * It may `show` states on the way; `next` is shown when it ends, at the latest.
 * Catching up drops a script at its current `yield`, so clean up in `finally`.
 */
export type Script<S> = (
  next: S,
  before: S,
  show: (state: S) => void,
) => Generator<Promise<unknown> | number, void, void>;

interface Options<S> {
  /** Called after a jump to the latest state, with the states that got no script of their own. */
  oncaughtup?: (skipped: S[]) => void;
  /** A state that has waited longer than this many milliseconds makes the presenter catch up. */
  patience?: number;
}

export class Presenter<S> {
  /** The state to draw. */
  shown: S;
  /** True while a script waits, so `shown` is no ground for a move. */
  busy = $state(false);

  #script: Script<S>;
  #options: Options<S>;
  #waiting: { state: S; since: number }[] = [];
  #running: { steps: ReturnType<Script<S>>; next: S } | null = null;

  constructor(first: S, script: Script<S>, options: Options<S> = {}) {
    this.shown = $state.raw(first);
    this.#script = script;
    this.#options = options;
  }

  /** Queues a state. One that is `resumed`, or that nobody is looking at, is shown at once. */
  push(state: S, resumed = false): void {
    this.#waiting.push({ state, since: Date.now() });
    if (resumed || globalThis.document?.hidden || this.#farBehind()) this.#catchUp();
    else if (!this.#running) this.#advance();
  }

  /** Drops the running script and all that waits. */
  stop(): void {
    this.#running?.steps.return();
    this.#running = null;
    this.#waiting = [];
    this.busy = false;
  }

  #farBehind(): boolean {
    const oldest = this.#waiting[0];
    return !!oldest && Date.now() - oldest.since > (this.#options.patience ?? 8000);
  }

  #catchUp(): void {
    const skipped = this.#waiting.map(({ state }) => state);
    this.stop();
    this.shown = skipped[skipped.length - 1];
    this.#options.oncaughtup?.(skipped);
  }

  /** Runs scripts until one waits. One that never does passes without making the presenter busy. */
  #advance(): void {
    while (this.#running || this.#waiting.length) {
      if (!this.#running && this.#farBehind()) return this.#catchUp();
      const running = (this.#running ??= this.#begin());
      const wait = this.#step(running.steps);
      if (wait) {
        this.busy = true;
        const release = holdUpdates(() => this.#running === running);
        void wait.then(release, release);
        void wait.catch(console.error).then(() => this.#running === running && this.#advance());
        return;
      }
      this.shown = running.next;
      this.#running = null;
    }
    this.busy = false;
  }

  #begin() {
    const next = this.#waiting.shift()!.state;
    return { next, steps: this.#script(next, this.shown, (state) => (this.shown = state)) };
  }

  /** What the script waits for next, or null at its end. A broken animation must not end play. */
  #step(steps: ReturnType<Script<S>>): Promise<unknown> | null {
    try {
      const { done, value } = steps.next();
      if (done) return null;
      return typeof value === 'number' ? pause(paced(value)) : value;
    } catch (error) {
      console.error(error);
      return null;
    }
  }
}

/** Shows the link's matches from now on, at its table's tempo. Returns the way to stop. */
export function present<S extends TableState<unknown, unknown, unknown>, Shown extends S>(
  link: Pick<Link<S>, 'state' | 'subscribe'>,
  presenter: Presenter<Shown>,
): () => void {
  setTempo(untrack(() => link.state.table.tempo_factor));
  const unsubscribe = link.subscribe((state, resumed) => {
    setTempo(state.table.tempo_factor);
    if (state.match) presenter.push(state as Shown, resumed);
  });
  return () => {
    unsubscribe();
    presenter.stop();
    setTempo();
  };
}

export function pause(milliseconds: number): Promise<void> {
  return new Promise((done) => setTimeout(done, milliseconds));
}
