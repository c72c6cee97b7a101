import type { BackName } from '../../looks/looks.svelte';
import { DESIGNS } from './designs';
import { printed } from './parts';

const pictures = new Map<string, string>();

/** The address of a back's picture. One image serves every card, so a stack adds no shapes. */
export function pictureOf(back: BackName, gilded: boolean): string {
  const key = `${back} ${gilded}`;
  const picture =
    pictures.get(key) ??
    `data:image/svg+xml,${encodeURIComponent(printed(DESIGNS[back](), gilded))}`;
  pictures.set(key, picture);
  return picture;
}
