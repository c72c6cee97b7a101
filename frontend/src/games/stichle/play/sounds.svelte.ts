// Cards on felt. They are quiet, because people talk over this game.
import { untrack } from 'svelte';
import { paced } from '../../../lib/tempo.svelte';
import { play, vibrate } from '../../../ui/sound/output';
import { about, after, chime, type Sound } from '../../../ui/sound/synth';
import type { StichleView } from '../../../wire.gen';
import type { Show } from './show.svelte';

/** A card has come most of its way after this many seconds. */
const LANDING = 0.13;
const MOST_DEALT = 8;

function deal(cards: number): Sound {
  return Array.from({ length: Math.min(cards + 2, MOST_DEALT) }, (_, card) => ({
    at: paced(0.065) * card + 0.012 * Math.random(),
    band: [about(3400, 0.15), 1700],
    q: 1.4,
    gain: about(0.08, 0.25),
    attack: 0.008,
    decay: 0.08,
  }));
}

function cardDown(): Sound {
  return [
    { band: [900, 2200], gain: 0.015, attack: paced(LANDING), decay: 0.05 },
    ...after(paced(LANDING), [
      { band: [about(1900, 0.2), 800], gain: about(0.15, 0.2), attack: 0.002, decay: 0.06 },
      { hz: about(230, 0.1), gain: 0.1, attack: 0.002, decay: 0.07 },
    ]),
  ];
}

function sweep(): Sound {
  return [{ band: [about(2600, 0.15), 700], q: 1.2, gain: 0.05, attack: 0.2, decay: 0.5 }];
}

/** Two dull knocks, the second lower. */
export function refused(): void {
  play([...chime(523, 0.13, 0.12), ...after(0.11, chime(415, 0.13, 0.16))]);
  vibrate([20, 70, 20]);
}

/** It waits for the sound of the card or the deal that brought the turn. */
export function yourTurn(): void {
  play([...after(0.25, chime(659, 0.06, 0.5)), ...after(0.36, chime(988, 0.06, 0.8))]);
  vibrate(25);
}

/** Sounds what a screen shows, at the moment that it shows it. Call it while a component starts. */
export function soundTheTable(show: Show, match: () => StichleView): void {
  const round = $derived(match().round);
  const lying = $derived(match().trick.length);
  let lay = untrack(match).trick.length;

  $effect(() => {
    void round;
    const { step, cards } = untrack(match);
    if (step === 'trump' || step === 'bid') play(deal(cards));
  });

  $effect(() => {
    if (lying > lay) play(cardDown());
    lay = lying;
  });

  $effect(() => {
    if (show.sweeping) play(sweep());
  });
}
