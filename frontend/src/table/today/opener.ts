// Any screen of a table can open today's game in its place. A match in the page has no such game.
import { getContext, setContext } from 'svelte';

const KEY = Symbol();

export const setOpener = (open: () => void): unknown => setContext(KEY, open);
export const getOpener = (): (() => void) | undefined => getContext(KEY);
