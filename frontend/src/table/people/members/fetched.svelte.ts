import { untrack } from 'svelte';
import type { Answer } from '../../../net/rest';

/** The latest answer, asked for again whenever `version` changes. Call it in a component. */
export function fetched<T>(version: () => unknown, ask: () => Promise<Answer<T>> | undefined) {
  const current = $derived(version());
  let answer = $state.raw<Answer<T>>();
  $effect(() => {
    void current;
    let wanted = true;
    void untrack(ask)?.then((next) => wanted && (answer = next));
    return () => (wanted = false);
  });
  return () => answer;
}
