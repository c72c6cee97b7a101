import { createContext } from 'svelte';

/** Without a move clock, a turn's share of the match's minutes shows only for its last seconds. */
export const LAST_CALL_SECONDS = 10;

/** The seconds that the table allows for a move, if its clock is on. The frame sets it. */
export const [getClock, setClock] = createContext<() => number | null>();
