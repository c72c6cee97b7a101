import type { Advice, Command, Link, TableState } from './link';
import type { ClientMessage, ErrorMessage, Problem, ServerMessage, StateChange } from '../wire.gen';
import { newId } from './id';
import { Line } from './line';
import { patched } from './patch';
import { UNREACHABLE } from './problems';
import { fetchReview } from './rest';

const PROTOCOL = 2;
export const BUSY_RETRIES = 3;
export const BUSY_WAIT_MS = 500;

type Listener = (state: TableState, resumed: boolean) => void;

interface Pending {
  message: Extract<ClientMessage, { id: string }>;
  retries: number;
  resolve(problem: Problem | null): void;
}

/** A table on the server. Hand it to screens once it is `ready`. */
export class SocketLink implements Link {
  online = $state(false);
  /** Why the server won't have this page, such as an unknown table. Nothing is tried after it. */
  refusal = $state.raw<Problem | null>(null);

  #state = $state.raw<TableState | null>(null);
  #line: Line;
  #listeners: Listener[] = [];
  /** Only the first is on its way: the server remembers one command id for each player. */
  #queue: Pending[] = [];
  #retry: ReturnType<typeof setTimeout> | undefined;
  /** The server takes one hint at a time from a socket, beside the commands. */
  #hints: Promise<Advice | null> = Promise.resolve(null);
  #hint: { id: string; resolve(advice: Advice | null): void } | undefined;
  /** The number of the socket's last `state` or `change`. */
  #count = 0;
  #watching: number[] = [];
  #clockOffset = 0;
  #closed = false;

  constructor(url: string, token: string | null) {
    this.#line = new Line(
      url,
      { type: 'hello', protocol: PROTOCOL, token },
      {
        onmessage: (message) => this.#receive(message),
        ondown: () => this.#down(),
      },
    );
  }

  get ready(): boolean {
    return this.#state !== null;
  }

  get state(): TableState {
    if (!this.#state) throw new Error('The link has no state before it is ready.');
    return this.#state;
  }

  subscribe(listener: Listener): () => void {
    this.#listeners = [...this.#listeners, listener];
    return () => (this.#listeners = this.#listeners.filter((other) => other !== listener));
  }

  send(command: Command): Promise<Problem | null> {
    return this.#enqueue({ ...command, id: newId() });
  }

  move(move: object): Promise<Problem | null> {
    return this.#enqueue({ type: 'move', id: newId(), turn: this.state.turn, move: { ...move } });
  }

  async hint(): Promise<object | null> {
    return (await this.advise())?.move ?? null;
  }

  advise(): Promise<Advice | null> {
    const { turn } = this.state;
    const ask = async (): Promise<Advice | null> => {
      if (!this.online || turn === null) return null;
      const advice = await new Promise<Advice | null>((resolve) => {
        this.#hint = { id: newId(), resolve };
        this.#line.send({ type: 'hint', id: this.#hint.id, turn });
      });
      return this.state.turn === turn ? advice : null;
    };
    return (this.#hints = this.#hints.then(ask));
  }

  async review(matchId = this.state.table.match_id ?? ''): Promise<unknown> {
    const { value, problem } = await fetchReview(this.state.table.code, matchId);
    if (problem) throw new Error(problem.message);
    return value;
  }

  watch(seats: number[]): void {
    if (String(seats) === String(this.#watching)) return;
    this.#watching = [...seats];
    if (this.online) this.#sendWatching();
  }

  now(): number {
    return Date.now() / 1000 + this.#clockOffset;
  }

  close(): void {
    this.#closed = true;
    this.#down();
    this.#line.close();
    clearTimeout(this.#retry);
    for (const pending of this.#queue.splice(0)) pending.resolve(this.refusal ?? UNREACHABLE);
  }

  #down(): void {
    this.online = false;
    this.#hint?.resolve(null);
  }

  #enqueue(message: Pending['message']): Promise<Problem | null> {
    if (this.#closed) return Promise.resolve(this.refusal ?? UNREACHABLE);
    return new Promise((resolve) => {
      if (this.#queue.push({ message, retries: 0, resolve }) === 1) this.#sendFirst();
    });
  }

  #sendFirst(): void {
    clearTimeout(this.#retry);
    if (this.online && this.#queue.length) this.#line.send(this.#queue[0].message);
  }

  #sendWatching(): void {
    this.#line.send({ type: 'watch', seats: this.#watching });
  }

  #settle(problem: Problem | null): void {
    this.#queue.shift()?.resolve(problem);
    this.#sendFirst();
  }

  #receive(message: ServerMessage): void {
    if (message.type === 'state') {
      const { n, ...state } = message as TableState & { n: number };
      this.#show(state, n);
    } else if (message.type === 'change') this.#change(message);
    else if ('id' in message && message.id === this.#hint?.id)
      this.#hint.resolve(
        message.type === 'hint' ? { move: message.move, rank: message.rank } : null,
      );
    else if (message.type === 'error') this.#refused(message);
    else if (message.type === 'ack' && this.online && message.id === this.#queue[0]?.message.id)
      this.#settle(null);
  }

  #change({ n, patch, events = [] }: StateChange): void {
    if (!this.online) return;
    if (n === this.#count + 1) {
      const told = events as unknown as TableState['events'];
      return this.#show({ ...patched(this.state, patch), events: told }, n);
    }
    // A gap is as good as a dropped line: the whole state that follows greets the page anew.
    this.#down();
    this.#line.send({ type: 'sync' });
  }

  #show(state: TableState, count: number): void {
    this.#count = count;
    const greeting = !this.online;
    const resumed = greeting && this.ready;
    this.#clockOffset = state.now - Date.now() / 1000;
    this.#state = state;
    this.online = true;
    if (greeting && this.#watching.length) this.#sendWatching();
    if (greeting) this.#sendFirst();
    for (const listener of this.#listeners) listener(state, resumed);
  }

  #refused(error: ErrorMessage): void {
    const open = this.#queue.at(0);
    const busy = error.code === 'unavailable';
    // A page that has been at the table comes back by itself; a new one shows the refusal.
    if (error.code === 'limited' && this.ready) this.#line.rest();
    else if (error.id === null && !busy && (error.code === 'not_found' || !this.online)) {
      this.refusal = error;
      this.close();
    } else if (open && (error.id === open.message.id || error.id === null)) {
      // An error without an id is about a message that the server did not read: the open one.
      if (busy && open.retries++ < BUSY_RETRIES) {
        clearTimeout(this.#retry);
        this.#retry = setTimeout(() => this.#sendFirst(), BUSY_WAIT_MS * open.retries);
      } else this.#settle(error);
    }
  }
}
