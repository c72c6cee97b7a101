// The tab itself: its title and icon, and its place among the browser's living pages.
import turnIcon from './turn.svg?no-inline';

/** Puts `words` before the title, and lights the icon. Returns the way back. */
export function markTab(words: string): () => void {
  const icon = document.querySelector('link[rel="icon"]');
  const before = { title: document.title, icon: icon?.getAttribute('href') ?? '' };
  document.title = `● ${words} · ${before.title}`;
  const marked = document.title;
  icon?.setAttribute('href', turnIcon);
  return () => {
    // Another page may have put up its own title by now.
    if (document.title === marked) document.title = before.title;
    icon?.setAttribute('href', before.icon);
  };
}

/** Browsers are slower to put a background tab to sleep if it holds a lock. Returns the way to stop. */
export function keepRunning(): () => void {
  let stop = (): void => {};
  const stopped = new Promise<void>((done) => (stop = done));
  navigator.locks?.request('tischle.playing', { mode: 'shared' }, () => stopped).catch(() => {});
  return stop;
}
