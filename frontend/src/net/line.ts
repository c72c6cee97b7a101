// A socket that keeps itself alive: heartbeat, back-off, and a fresh start on waking.
import { decode, encode } from '@msgpack/msgpack';
import type { ClientMessage, Hello, ServerMessage } from '../wire.gen';

export const HEARTBEAT_MS = 4000;
export const CONNECT_MS = 10_000;
const FIRST_WAIT_MS = 300;
export const LONGEST_WAIT_MS = 5000;
export const REST_MS = 20_000;
const WAKING = ['online', 'offline', 'visibilitychange', 'pageshow', 'resume'];

export interface LineEvents {
  onmessage(message: ServerMessage): void;
  /** The socket is given up. The next one starts with a new `hello`. */
  ondown(): void;
}

export class Line {
  #socket: WebSocket | null = null;
  /** Stays open until its successor answers, so that the others never see the player leave. */
  #replaced: WebSocket | null = null;
  /** The one thing waited for: an answer, the next ping or the next try. */
  #timer: ReturnType<typeof setTimeout> | undefined;
  #failures = 0;

  constructor(
    private readonly url: string,
    private readonly hello: Hello,
    private readonly events: LineEvents,
  ) {
    // Capturing on the window also catches the events that are aimed at the document.
    for (const name of WAKING) addEventListener(name, this.#wake, true);
    this.#connect();
  }

  send(message: ClientMessage): void {
    if (this.#socket?.readyState !== WebSocket.OPEN) return;
    this.#socket.send(encode(message, { ignoreUndefined: true }));
  }

  close(): void {
    for (const name of WAKING) removeEventListener(name, this.#wake, true);
    this.#hangUp();
  }

  /** The server has too much of this address or this table: stay away for a while. */
  rest(): void {
    this.#hangUp();
    this.#after(REST_MS, () => this.#connect());
    this.events.ondown();
  }

  #connect(): void {
    const socket = new WebSocket(this.url);
    this.#socket = socket;
    socket.binaryType = 'arraybuffer';
    socket.onopen = () => this.send(this.hello);
    socket.onmessage = ({ data }) => this.#hear(decode(data) as ServerMessage);
    socket.onclose = () => this.#fail();
    this.#after(CONNECT_MS, () => this.#fail());
  }

  #hear(message: ServerMessage): void {
    if (message.type === 'state') this.#failures = 0;
    this.#closeReplaced();
    this.#after(HEARTBEAT_MS, () => {
      this.send({ type: 'ping' });
      this.#after(HEARTBEAT_MS, () => this.#fail());
    });
    this.events.onmessage(message);
  }

  #fail(): void {
    this.#hangUp();
    const wait = Math.min(LONGEST_WAIT_MS, FIRST_WAIT_MS * 2 ** this.#failures++);
    // The spread keeps a restarted server from getting every phone at once.
    this.#after(wait * (0.5 + Math.random() / 2), () => this.#connect());
    this.events.ondown();
  }

  /** After a phone unlocks or changes network, a socket may say it is open and be dead. */
  #wake = (event: Event): void => {
    const firstShow = event.type === 'pageshow' && !(event as PageTransitionEvent).persisted;
    if (firstShow || document.visibilityState === 'hidden') return;
    const old = this.#detach();
    if (this.#replaced) old?.close();
    else this.#replaced = old;
    this.#failures = 0;
    this.#connect();
    this.events.ondown();
  };

  #detach(): WebSocket | null {
    const socket = this.#socket;
    if (socket) socket.onopen = socket.onmessage = socket.onclose = null;
    this.#socket = null;
    return socket;
  }

  #closeReplaced(): void {
    this.#replaced?.close();
    this.#replaced = null;
  }

  #hangUp(): void {
    clearTimeout(this.#timer);
    this.#detach()?.close();
    this.#closeReplaced();
  }

  #after(ms: number, then: () => void): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(then, ms);
  }
}
