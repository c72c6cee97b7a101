import { readFileSync } from 'node:fs';

/** For unit tests: the bytes of a file in shared/. */
export const readShared = (name) =>
  readFileSync(new URL(`../../../shared/${name}`, import.meta.url));
