/** Round whole numbers, at most about `most` steps apart, that span `low` to `high`. */
export function ticks(low: number, high: number, most: number): number[] {
  const rough = Math.max(1, (high - low) / most);
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * ([1, 2, 5].find((factor) => factor * power >= rough) ?? 10);
  const first = Math.floor(low / step);
  const steps = Math.max(1, Math.ceil(high / step) - first);
  return Array.from({ length: steps + 1 }, (_, index) => (first + index) * step);
}

/** Moves labels as little as it can to lie `gap` apart and not beyond `limit`, in their order. */
export function spread(wanted: number[], gap: number, limit: number): number[] {
  const order = [...wanted.keys()].sort((a, b) => wanted[a] - wanted[b]);
  const placed = [...wanted];
  let free = -Infinity;
  for (const index of order) {
    placed[index] = Math.max(placed[index], free);
    free = placed[index] + gap;
  }
  free = limit;
  for (const index of order.reverse()) {
    placed[index] = Math.min(placed[index], free);
    free = placed[index] - gap;
  }
  return placed;
}
