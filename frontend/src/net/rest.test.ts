import { afterEach, expect, test, vi } from 'vitest';
import { fetchTable } from './rest';

vi.mock('../lib/router.svelte', () => ({ address: (path) => path }));

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

test('a limited request is not sent again before Retry-After is over', async () => {
  vi.useFakeTimers();
  const problem = { code: 'limited', text: { en: 'Wait.', de: 'Warte.' } };
  const headers = new Headers({ 'Retry-After': '7' });
  const fetch = vi.fn(async () => ({ ok: false, headers, json: async () => problem }));
  vi.stubGlobal('fetch', fetch);
  await fetchTable('KXPT');
  vi.advanceTimersByTime(6999);
  expect((await fetchTable('KXPT')).problem).toEqual(problem);
  expect(fetch).toHaveBeenCalledTimes(1);
  vi.advanceTimersByTime(1);
  await fetchTable('KXPT');
  expect(fetch).toHaveBeenCalledTimes(2);
});
