import { untrack } from 'svelte';

export const URGENT_SECONDS = 5;

/** The seconds until `deadline`, or Infinity without one. It ticks while its component lives. */
export function timeLeft(deadline: () => number | null, now: () => number): () => number {
  const end = $derived(deadline());
  let left = $state(Infinity);

  $effect.pre(() => {
    left = Infinity;
    const until = end;
    if (until === null) return;
    const tick = () => (left = Math.max(0, until - now()));
    untrack(tick);
    const timer = setInterval(tick, 100);
    return () => clearInterval(timer);
  });
  return () => left;
}
