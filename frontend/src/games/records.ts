// Each game's `record.ts`. They stay out of the registry, which every first screen loads.
import type { GameRecord } from '../table/core/game';

const found = import.meta.glob<GameRecord>('./*/record.ts', { eager: true, import: 'record' });

/** By the game's name, which is that of its folder. A game may have none. */
export const records: Partial<Record<string, GameRecord>> = Object.fromEntries(
  Object.entries(found).map(([path, record]) => [path.split('/')[1], record]),
);
