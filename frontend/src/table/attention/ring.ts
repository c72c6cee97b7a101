import { play, vibrate } from '../../ui/sound/output';
import { after, chime } from '../../ui/sound/synth';
import { BUZZ } from './notify.svelte';

/** Louder than the table's own sounds: it has to get through a meeting. */
export function ring(): void {
  play([659, 880, 1319].flatMap((hz, note) => after(0.13 * note, chime(hz, 0.16, 0.9))));
  vibrate(BUZZ);
}
