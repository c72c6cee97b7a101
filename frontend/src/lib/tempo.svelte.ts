// How long animations and pauses last. The table on show sets it.

let factor = $state(1);

export function setTempo(next = 1): void {
  factor = next;
  // For styles: `calc(1s * var(--tempo, 1))`.
  globalThis.document?.documentElement.style.setProperty('--tempo', String(next));
}

/** A length of time at the table's tempo. Reactive. */
export function paced(length: number): number {
  return length * factor;
}
