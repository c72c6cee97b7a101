import { expect, test } from 'vitest';
import { tidyName } from './name';

test.each(['\ufffc', '\u200b \u3164', '\u2800', '\u0301', '\u{1d159}', '\uf8ff', '\uffff'])(
  'a name that would show nothing is empty: %j',
  (typed) => expect(tidyName(typed)).toBe(''),
);

test.each(['Mia', '❤️', '👨‍👩‍👧‍👦', 'می‌خواهم', '?', '\u{1fae9}'])('%s is a name', (typed) =>
  expect(tidyName(` ${typed} `)).toBe(typed),
);
