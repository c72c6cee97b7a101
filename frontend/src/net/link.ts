// What a game's screens know of their table. A socket stands behind it, or a match in the page.
import type { ClientMessage, Hint, Problem, State, TableEvent, TableView } from '../wire.gen';

/** A `state` message with the game's own types filled in. */
export type TableState<View = unknown, Settings = unknown, Event = never> = Omit<
  State,
  'table' | 'match' | 'events'
> & {
  table: Omit<TableView, 'settings'> & { settings: TableView['settings'] & Settings };
  match: View | null;
  events: (TableEvent | Event)[];
};

type WithoutId<T> = T extends { id: string } ? Omit<T, 'id'> : never;
export type Command = Exclude<WithoutId<ClientMessage>, { type: 'move' | 'hint' }>;

/** A hint, and whose it is: the journeyman's while no master is free. */
export interface Advice<Move = object> {
  move: Move;
  rank: Hint['rank'];
}

export interface Link<S = TableState, Move = object> {
  /** The latest state. Reactive. It shares its unchanged parts with the last: never change one. */
  readonly state: S;
  /** False while the line is down. Reactive. */
  readonly online: boolean;
  /**
   * Calls `listener` with every later state, in order, so that no event is missed. `resumed` marks
   * the first state after a reconnect, which may have skipped moves: show it at once.
   */
  subscribe(listener: (state: S, resumed: boolean) => void): () => void;
  /**
   * Resolves with null once the command is stored and its state was delivered, or with the reason
   * for a refusal. Never rejects. Commands go out one at a time and are retried across reconnects.
   */
  send(command: Command): Promise<Problem | null>;
  /**
   * Like `send`. The turn token is the one at the time of the call, so a double tap is refused as
   * stale; await one move before making the next.
   */
  move(move: Move): Promise<Problem | null>;
  /**
   * A bot's move for this seat's turn, while the `hints` setting is on. Null if there is none to be
   * had, or the turn has passed meanwhile. Never rejects.
   */
  advise?(): Promise<Advice<Move> | null>;
  /** The move of `advise` alone. */
  hint?(): Promise<Move | null>;
  /** The game's review of the finished match, or an earlier one. Rejects if it cannot be had. */
  review?(matchId?: string): Promise<unknown>;
  /**
   * Where seats throw at once: whose `thrown` events to get besides one's own, from now on and in
   * place of those named before. It holds across reconnects. A big screen gets them all unasked.
   */
  watch?(seats: number[]): void;
  /** The server's time now, in Unix seconds, for reading a seat's `deadline`. */
  now(): number;
}
