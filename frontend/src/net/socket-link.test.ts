import { decode, encode } from '@msgpack/msgpack';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { CONNECT_MS, HEARTBEAT_MS, LONGEST_WAIT_MS, REST_MS } from './line';
import { BUSY_RETRIES, BUSY_WAIT_MS, SocketLink } from './socket-link.svelte';

vi.mock('./rest', () => ({
  fetchReview: async (code, id) =>
    id === 'gone' ? { problem: { message: 'No such match' } } : { value: [code, id] },
}));

let sockets, page, link;

class FakeSocket {
  static OPEN = 1;
  readyState = 0;
  sent = [];

  constructor(url) {
    this.url = url;
    sockets.push(this);
  }
  send(bytes) {
    this.sent.push(decode(bytes));
  }
  close() {
    this.readyState = 3;
  }
  drop() {
    this.close();
    this.onclose?.();
  }
  open() {
    this.readyState = 1;
    this.onopen();
    return this;
  }
  tell(message) {
    this.onmessage?.({ data: encode(message) });
    return this;
  }
  state(more = {}) {
    return this.tell({ type: 'state', n: 1, seq: 1, now: 5000, turn: 'a', events: [], ...more });
  }
  get commands() {
    return this.sent.filter((message) => message.id);
  }
}

const last = () => sockets.at(-1);
const greet = (more) => last().open().state(more);

beforeEach(() => {
  vi.useFakeTimers();
  sockets = [];
  page = new EventTarget();
  vi.stubGlobal('WebSocket', FakeSocket);
  vi.stubGlobal('document', { visibilityState: 'visible' });
  vi.stubGlobal('addEventListener', (name, listener) => page.addEventListener(name, listener));
  vi.stubGlobal('removeEventListener', (name, listener) =>
    page.removeEventListener(name, listener),
  );
  link = new SocketLink('ws://table/ws', 'secret');
});

afterEach(() => {
  link.close();
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

test('the token goes in the hello, and the first state makes the link ready', () => {
  expect([link.ready, link.online]).toEqual([false, false]);
  expect(greet().sent).toEqual([{ type: 'hello', protocol: 2, token: 'secret' }]);
  expect(last().url).toBe('ws://table/ws');
  expect([link.ready, link.online]).toEqual([true, true]);
  vi.advanceTimersByTime(2000);
  expect(link.now()).toBeCloseTo(5002);
});

test('a change makes a new state that shares what is the same, and has only its own events', () => {
  const seats = [{ total: 1 }, { total: 2 }];
  const socket = greet({ table: { seats, result: null }, match: { dice: [1, 2] } });
  const before = link.state;
  const table = { seats: { 1: { total: 9 }, 2: [{ total: 0 }] }, result: [{ places: [1] }] };
  socket.tell({ type: 'change', n: 2, patch: { turn: null, table }, events: [{ type: 'paused' }] });
  expect(link.state).toEqual({
    ...before,
    turn: null,
    table: { seats: [{ total: 1 }, { total: 9 }, { total: 0 }], result: { places: [1] } },
    events: [{ type: 'paused' }],
  });
  expect(link.state.match).toBe(before.match);
  expect(link.state.table.seats[0]).toBe(before.table.seats[0]);
  expect(before.table).toEqual({ seats, result: null });
  socket.tell({ type: 'change', n: 3, patch: { match: { dice: [[6]] } } });
  expect(link.state).toMatchObject({ match: { dice: [6] }, events: [] });
});

test('after a gap the whole state is asked for once, and no command is done before it', async () => {
  const socket = greet();
  const seen = [];
  link.subscribe(({ seq }, resumed) => seen.push([seq, resumed]));
  void link.send({ type: 'start' }).then(() => seen.push('done'));
  const ack = { type: 'ack', id: socket.commands[0].id };
  for (const n of [3, 4]) socket.tell({ type: 'change', n, patch: { seq: n } });
  socket.tell(ack);
  await vi.advanceTimersByTimeAsync(0);
  expect(socket.sent.filter(({ type }) => type === 'sync')).toHaveLength(1);
  socket.state({ n: 5, seq: 4 }).tell({ type: 'change', n: 6, patch: { seq: 5 } });
  expect(socket.commands.map(({ id }) => id)).toEqual([ack.id, ack.id]);
  socket.tell(ack);
  await vi.advanceTimersByTimeAsync(0);
  expect(seen).toEqual([[4, true], [5, false], 'done']);
});

test('the seats that are watched are named once, and again after a reconnect', () => {
  const watched = (socket) => socket.sent.filter(({ type }) => type === 'watch');
  const old = greet();
  link.watch([2]);
  link.watch([2]);
  expect(watched(old)).toEqual([{ type: 'watch', seats: [2] }]);
  old.drop();
  link.watch([3, 4]);
  vi.advanceTimersToNextTimer();
  expect(watched(greet())).toEqual([{ type: 'watch', seats: [3, 4] }]);
});

test('a double tap sends one move at a time, both for the turn that was tapped', async () => {
  const socket = greet();
  const [first, second] = [link.move({ n: 1 }), link.move({ n: 2 })];
  expect(socket.commands).toHaveLength(1);
  socket.state({ turn: 'b' }).tell({ type: 'ack', id: socket.commands[0].id });
  expect(socket.commands.map(({ turn }) => turn)).toEqual(['a', 'a']);
  socket.tell({ type: 'error', id: socket.commands[1].id, code: 'stale' });
  expect([await first, (await second).code]).toEqual([null, 'stale']);
});

test('the open command goes out again with the same id once the table has answered', async () => {
  const old = greet();
  const resumed = [];
  link.subscribe((_, flag) => resumed.push(flag));
  const answer = link.send({ type: 'start' });
  old.drop();
  expect(link.online).toBe(false);
  vi.advanceTimersToNextTimer();
  expect(last().open().commands).toEqual([]);
  expect(last().state().state().commands).toEqual(old.commands);
  last().tell({ type: 'ack', id: old.commands[0].id });
  expect(await answer).toBeNull();
  expect(resumed).toEqual([true, false]);
});

test('an answered ping keeps the socket, and an unanswered one gives it up', () => {
  const socket = greet();
  vi.advanceTimersByTime(HEARTBEAT_MS);
  expect(socket.sent.at(-1)).toEqual({ type: 'ping' });
  socket.tell({ type: 'pong' });
  vi.advanceTimersByTime(HEARTBEAT_MS);
  expect(link.online).toBe(true);
  vi.advanceTimersByTime(HEARTBEAT_MS);
  expect([link.online, socket.readyState]).toEqual([false, 3]);
});

test('a limited page stays away for a while, and then comes back', () => {
  greet().tell({ type: 'error', id: null, code: 'limited' }).drop();
  vi.advanceTimersByTime(REST_MS - 1);
  expect([sockets.length, link.online, link.refusal]).toEqual([1, false, null]);
  vi.advanceTimersByTime(1);
  greet();
  expect([sockets.length, link.online]).toEqual([2, true]);
});

test('a socket that never opens is given up', () => {
  vi.advanceTimersByTime(CONNECT_MS + LONGEST_WAIT_MS);
  expect(sockets).toHaveLength(2);
});

test('the waits between tries grow up to a limit', () => {
  const waits = Array.from({ length: 10 }, () => {
    const before = Date.now();
    last().drop();
    vi.advanceTimersToNextTimer();
    return Date.now() - before;
  });
  expect(waits[0]).toBeLessThan(500);
  expect(waits[9]).toBeGreaterThanOrEqual(LONGEST_WAIT_MS / 2);
  expect(Math.max(...waits)).toBeLessThanOrEqual(LONGEST_WAIT_MS);
});

test.each(['visibilitychange', 'online'])('%s replaces an open socket at once', (name) => {
  const old = greet();
  page.dispatchEvent(new Event(name));
  expect([sockets.length, old.readyState]).toEqual([2, 1]);
  greet({ seq: 7 });
  old.state({ seq: 2 }).drop();
  expect([link.online, link.state.seq]).toEqual([true, 7]);
});

test('waking skips the back-off, and hiding changes nothing', () => {
  greet().drop();
  page.dispatchEvent(new Event('online'));
  greet();
  document.visibilityState = 'hidden';
  page.dispatchEvent(new Event('visibilitychange'));
  vi.advanceTimersByTime(HEARTBEAT_MS);
  expect([sockets.length, link.online]).toEqual([2, true]);
});

test('a busy server is asked again a few times, and then the player is told', async () => {
  const socket = greet();
  const answer = link.send({ type: 'start' });
  for (let tries = 0; tries <= BUSY_RETRIES; tries++) {
    socket.tell({ type: 'error', id: socket.commands[0].id, code: 'unavailable' });
    vi.advanceTimersByTime(BUSY_WAIT_MS * BUSY_RETRIES);
  }
  expect(socket.commands).toEqual(Array(BUSY_RETRIES + 1).fill(socket.commands[0]));
  expect((await answer).code).toBe('unavailable');
});

test('hints go out one at a time beside the commands, and a late one is dropped', async () => {
  const socket = greet();
  const [first, second] = [link.hint(), link.hint()];
  link.move({ n: 1 });
  await vi.advanceTimersByTimeAsync(0);
  expect(socket.commands.map(({ type }) => type)).toEqual(['move', 'hint']);
  socket.tell({ type: 'hint', id: socket.commands[1].id, move: { n: 2 } });
  expect(await first).toEqual({ n: 2 });
  await vi.advanceTimersByTimeAsync(0);
  socket.state({ turn: 'b' }).tell({ type: 'hint', id: socket.commands[2].id, move: { n: 2 } });
  expect(await second).toBeNull();
});

test('a hint names the rank that gave it', async () => {
  const socket = greet();
  const advice = link.advise();
  await vi.advanceTimersByTimeAsync(0);
  socket.tell({ type: 'hint', id: socket.commands[0].id, move: { n: 2 }, rank: 'journeyman' });
  expect(await advice).toEqual({ move: { n: 2 }, rank: 'journeyman' });
});

test('a hint that is refused, or lost with the line, is null', async () => {
  const socket = greet();
  const [refused, lost] = [link.hint(), link.hint()];
  await vi.advanceTimersByTimeAsync(0);
  socket.tell({ type: 'error', id: socket.commands[0].id, code: 'forbidden' });
  await vi.advanceTimersByTimeAsync(0);
  socket.drop();
  expect([await refused, await lost, await link.hint()]).toEqual([null, null, null]);
});

test('a review is of the match at hand unless another is named', async () => {
  greet({ table: { code: 'BCDF', match_id: 'm1' } });
  expect(await link.review()).toEqual(['BCDF', 'm1']);
  await expect(link.review('gone')).rejects.toThrow('No such match');
});

test('an unknown table ends the link for good', async () => {
  const answer = link.send({ type: 'start' });
  last().open().tell({ type: 'error', id: null, code: 'not_found' }).drop();
  page.dispatchEvent(new Event('online'));
  vi.advanceTimersByTime(60_000);
  expect([sockets.length, link.refusal.code, (await answer).code]).toEqual([
    1,
    'not_found',
    'not_found',
  ]);
});
