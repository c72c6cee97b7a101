// Whether the player is looking elsewhere, and whether their turn needs them.
import { createSubscriber, SvelteSet } from 'svelte/reactivity';

const EVENTS = ['visibilitychange', 'focus', 'blur'];

const watch = createSubscriber((update) => {
  // Capturing on the window also catches the event that is aimed at the document. An element's
  // `blur` can come in the middle of a render, where nothing may change, and is no news anyway.
  const changed = ({ target }: Event) => target instanceof Element || update();
  for (const name of EVENTS) addEventListener(name, changed, true);
  return () => EVENTS.forEach((name) => removeEventListener(name, changed, true));
});

/** True in a background tab, and in a window without the focus. Reactive. */
export function isAway(): boolean {
  watch();
  return document.hidden || !document.hasFocus();
}

const excuses = new SvelteSet<() => boolean>();

/** For a game whose page makes some moves itself: nobody is called while `excuse` holds. */
export function excuseWhile(excuse: () => boolean): () => void {
  excuses.add(excuse);
  return () => excuses.delete(excuse);
}

export function isExcused(): boolean {
  return [...excuses].some((excuse) => excuse());
}
