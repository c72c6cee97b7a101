import { read, write } from './storage';

export type Language = 'en' | 'de';

function preferred(): Language {
  const wishes = [read('language'), ...(globalThis.navigator?.languages ?? [])];
  const known = wishes
    .map((wish) => String(wish).slice(0, 2))
    .find((l) => l === 'en' || l === 'de');
  return known ?? 'en';
}

let current = $state(preferred());
// A choice made in another tab holds here too.
globalThis.addEventListener?.('storage', () => (current = preferred()));

export const language = {
  get current(): Language {
    return current;
  },
  set current(next: Language) {
    current = next;
    write('language', next);
  },
};

/**
 * Texts that follow the current language: `t.title`, or `t.round(3)` for a function.
 * The types make German match English key for key.
 */
export function texts<T extends object>(both: { en: T; de: NoInfer<T> }): T {
  return new Proxy(both.en, { get: (_, key) => both[current][key as keyof T] });
}
