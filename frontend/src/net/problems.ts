import type { Problem } from '../wire.gen';

const en = 'The server can’t be reached. Check your connection and try again.';
const de = 'Der Server ist nicht erreichbar. Prüf deine Verbindung und versuch es noch mal.';

export const UNREACHABLE: Problem = {
  code: 'unavailable',
  reason: 'unreachable',
  message: en,
  text: { en, de },
};
