import { expect, test } from 'vitest';
import { parseCode } from './code';

test.each([
  ' kxpt ',
  'KX PT',
  'kx-pt',
  'http://192.168.1.4:8000/KXPT',
  'https://example.org/games/kxpt/?from=chat#top',
  'example.org/KXPT/screen',
  'Coming? https://example.org/KXPT. See you!',
])('%j is table KXPT', (typed) => {
  expect(parseCode(typed)).toBe('KXPT');
});

test.each(['', 'KXP', 'KXPTB', 'solo', '1234', 'http://srvr/'])('%j is no code', (typed) => {
  expect(parseCode(typed)).toBeNull();
});
