// Shows earned achievements one after the other, over whatever screen is up.
import { mount, unmount } from 'svelte';
import type { Achievement } from './achievements';
import Earned from './Earned.svelte';

/** The state is ahead of the screen: the last card is still on its way to the trick. */
const TRICK_MS = 900;
const SHOWN_MS = 4500;
const FADE_MS = 300;

let queue = Promise.resolve();

const pause = (ms: number) => new Promise<void>((done) => setTimeout(done, ms));

async function show(achievement: Achievement): Promise<void> {
  while (document.hidden) {
    await new Promise((seen) =>
      document.addEventListener('visibilitychange', seen, { once: true }),
    );
  }
  const host = document.body.appendChild(document.createElement('div'));
  const notice = mount(Earned, { target: host, props: { achievement } });
  await pause(SHOWN_MS);
  await host.animate({ opacity: 0 }, FADE_MS).finished;
  await unmount(notice);
  host.remove();
}

export function announce(earned: Achievement[], afterTrick: boolean): void {
  if (afterTrick) queue = queue.then(() => pause(TRICK_MS));
  for (const achievement of earned) queue = queue.then(() => show(achievement));
}
