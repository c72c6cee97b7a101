// A game's own switches about the player's turn, shown in the menu under the notification's.
import type { Component } from 'svelte';
import { SvelteSet } from 'svelte/reactivity';

export const gameSwitches = new SvelteSet<Component>();

/** Returns the way to take it out again. */
export function offerSwitch(control: Component): () => void {
  gameSwitches.add(control);
  return () => gameSwitches.delete(control);
}
