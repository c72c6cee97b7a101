import type { About } from '../wire.gen';
import { request } from './rest';

let known: About | null = null;

/** What the operator has set; null while the server cannot be reached. */
export async function fetchAbout(): Promise<About | null> {
  // Solo play goes on without a connection, and has no use for a failed request.
  if (!navigator.onLine) return known;
  return (known ??= (await request<About>('about')).value);
}
