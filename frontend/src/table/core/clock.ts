import { createContext } from 'svelte';

/** The seconds that the table allows for a move, if its clock is on. The frame sets it. */
export const [getClock, setClock] = createContext<() => number | null>();
