// Protocol 2's differences between two states: see `docs/api/websocket.md`.

export type Patch = Record<string, unknown>;

const isMap = (entry: unknown): entry is Patch =>
  typeof entry === 'object' && entry !== null && !ArrayBuffer.isView(entry);

/** Leaves `old` as it is. What the patch doesn't name keeps its identity, so it is not redrawn. */
export function patched<T extends object>(old: T, patch: Patch): T {
  const next = (Array.isArray(old) ? [...old] : { ...old }) as Patch;
  for (const [key, entry] of Object.entries(patch)) {
    if (Array.isArray(entry)) next[key] = entry[0];
    else if (isMap(entry)) next[key] = patched(next[key] as object, entry);
    else next[key] = entry;
  }
  return next as T;
}
