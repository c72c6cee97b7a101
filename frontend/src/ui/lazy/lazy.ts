// Keeps a component out of the first screen's download.
import type { Component } from 'svelte';
import Arriving from './Arriving.svelte';

let wanted: Promise<unknown> = Promise.resolve();

/**
 * Stands in for a component that is fetched when it is first shown, or else right after whatever
 * is. So it is normally there in time, even if the line drops or an upgrade removes its file.
 */
// eslint-disable-next-line @typescript-eslint/no-explicit-any -- any component keeps its own type
export function lazy<C extends Component<any>>(fetch: () => Promise<{ default: C }>): C {
  let ready: C | undefined;
  let coming: Promise<C> | undefined;
  const load = () => (coming ??= fetch().then((module) => (ready = module.default)));
  // A failure is reported where the component is shown.
  setTimeout(() => wanted.then(load).catch(() => {}));

  const standIn: Component = (internals, props) => {
    if (ready) return ready(internals, props);
    const promise = load();
    wanted = Promise.allSettled([wanted, promise]);
    return Arriving(internals, { promise, props });
  };
  return standIn as C;
}
