// One short note at a time; Toasts.svelte shows it.
import { language } from '../lib/language.svelte';
import type { Problem } from '../wire.gen';

let note = $state.raw<{ text: string } | null>(null);
let timer: ReturnType<typeof setTimeout> | undefined;

export function currentToast(): { text: string } | null {
  return note;
}

export function toast(text: string): void {
  note = { text };
  clearTimeout(timer);
  // Longer notes stay longer.
  timer = setTimeout(() => (note = null), 2500 + 40 * text.length);
}

/** Takes null too, so that a command's answer can be passed straight in. */
export function toastProblem(problem: Problem | null): void {
  if (problem) toast(problem.text[language.current]);
}
