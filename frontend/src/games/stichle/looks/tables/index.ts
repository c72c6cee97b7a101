import type { TableName } from '../looks.svelte';
import type { Painter } from '../../../../ui/paint';

/** Each is fetched only by those who play on it. */
export const PAINTERS: Record<TableName, () => Promise<Painter>> = {
  baize: async () => (await import('./baize')).baize,
  tapestry: async () => (await import('./tapestry')).tapestry,
  vellum: async () => (await import('./vellum')).vellum,
  slate: async () => (await import('./slate')).slate,
};
