import { SvelteMap } from 'svelte/reactivity';
import type { GameRecord } from '../core/game';

/** By game, once they have come. They are fetched with the table, so the final screen has them. */
export const recordRules = new SvelteMap<string, GameRecord>();
