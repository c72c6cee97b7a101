import { getContext, setContext } from 'svelte';

type People = () => readonly { name: string }[];

const KEY = Symbol();

/** For a screen whose parts each know only some of its people: every name is told from these. */
export const setInSight = (people: People): People => setContext(KEY, people);
export const inSight = (): People | undefined => getContext(KEY);
