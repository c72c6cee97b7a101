import { expect, test, vi } from 'vitest';
import { drawFaces } from './faces';

test('every face gets the same share of the bytes', () => {
  let byte = 0;
  vi.stubGlobal('crypto', { getRandomValues: (bytes) => bytes.fill(byte++ % 256) });
  const faces = drawFaces(252 * 3);
  const counts = [1, 2, 3, 4, 5, 6].map((face) => faces.filter((f) => f === face).length);
  expect(counts).toEqual(Array(6).fill(126));
});
