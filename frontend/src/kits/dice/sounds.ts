// Würfle's sounds, fetched after the first screen. Until they are here, play is silent.
import type * as Foley from './foley';

let foley: typeof Foley | undefined;
import('./foley').then(
  (loaded) => (foley = loaded),
  () => {},
);

export const clack: typeof Foley.clack = (strength, on) => foley?.clack(strength, on);
export const rattle: typeof Foley.rattle = (strength) => foley?.rattle(strength);
export const keep: typeof Foley.keep = (kept) => foley?.keep(kept);
export const write: typeof Foley.write = () => foley?.write();
export const cheer: typeof Foley.cheer = () => foley?.cheer();
