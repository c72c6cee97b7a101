import { beforeEach, expect, test, vi } from 'vitest';
import { record as wuerfle } from '../../games/wuerfle/record';
import { FakeStorage } from '../../lib/fake-storage';

const OVER = { cut_short: false, totals: [200] };
const match = { blocks: [{ columns: [{ total: 200, boxes: {} }] }] };
const state = (result, table = {}) => ({
  you: 0,
  match,
  table: { game: 'wuerfle', code: 'ABCD', match_id: 'm', result, seats: [{}], ...table },
});

/** A phone with storage of its own. */
async function phone() {
  const storage = new FakeStorage();
  vi.resetModules();
  const modules = {
    ...(await import('./count')),
    ...(await import('./uncounted')),
    ...(await import('./store')),
    ...(await import('../../net/tokens')),
  };
  return () => (vi.stubGlobal('localStorage', storage), modules);
}
const games = (device) => device().record.of('wuerfle').counts.games ?? 0;
function carry(from, to) {
  const { tallies } = from().record;
  to().record.merge(tallies);
}
async function sit(device, token, ...results) {
  device().keepToken('ABCD', token);
  for (const result of results) await device().enterState(wuerfle, state(result));
}

let a, b;
beforeEach(async () => void ([a, b] = [await phone(), await phone()]));

test.each(['record', 'seat'])('a match counts once if the %s moves first', async (first) => {
  await sit(a, 'first', null, OVER);
  expect(a().whyUncounted(wuerfle, state(OVER))).toBeNull();
  if (first === 'record') carry(a, b);
  await sit(b, 'second', OVER);
  carry(a, b);
  carry(b, a);
  expect([games(a), games(b)]).toEqual([1, 1]);
});

test('a seat that moves in the middle of a match, and back after it, counts it once', async () => {
  await sit(a, 'first', null);
  await sit(b, 'second', null, OVER);
  await sit(a, 'third', OVER);
  expect([games(a), games(b)]).toEqual([0, 1]);
});

test('a match whose end the old phone never saw can be claimed', async () => {
  await sit(b, 'second', OVER);
  expect(b().whyUncounted(wuerfle, state(OVER)).claimable).toBe(true);
  await b().enterState(wuerfle, state(OVER), { claimed: true });
  expect(games(b)).toBe(1);
  expect(b().whyUncounted(wuerfle, state(OVER))).toBeNull();
});

test('a solo match needs no witness', async () => {
  await a().enterState(wuerfle, state(OVER, { code: '' }));
  expect(games(a)).toBe(1);
});

test('each reason has its line, and a watcher gets none', async () => {
  await sit(a, 'first', null);
  const why = (given) => a().whyUncounted(wuerfle, given)?.text;
  expect(why(state({ cut_short: true }))).toMatch('ended early');
  expect(why(state(OVER, { seats: [{ latecomer: true }] }))).toMatch('took over from a bot');
  expect(why({ ...state({ cut_short: true }), you: null })).toBeUndefined();
  expect(why(state(null))).toBeUndefined();
});
