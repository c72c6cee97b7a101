// The speaker and the motor. Browsers allow both only after a tap, and take the speaker away again
// for a call or a locked screen, so every tap makes sure of it.
import { untrack } from 'svelte';
import { mute } from './mute.svelte';
import { render, type Sound } from './synth';

/** A sound may wait this long for the speaker to wake. A later one would come out of place. */
const WAKING_MS = 300;
/** The limiter takes a sum of sounds up to this many times full scale. */
const HEADROOM = 4;

let speaker: { context: AudioContext; input: AudioNode } | undefined;
let tappedAt = -Infinity;

/** Leaves quiet sounds alone and rounds off a pile of loud ones, with no delay. */
function limiter(context: AudioContext): AudioNode {
  const curve = Float32Array.from({ length: 1025 }, (_, i) => Math.tanh(HEADROOM * (i / 512 - 1)));
  const input = new GainNode(context, { gain: 1 / HEADROOM });
  input.connect(new WaveShaperNode(context, { curve })).connect(context.destination);
  return input;
}

/** Call it during a tap. */
export function wake(): void {
  // Not every key or touch counts for the browser, and it complains of those that don't.
  if (navigator.userActivation?.hasBeenActive === false) return;
  tappedAt = performance.now();
  if (mute.on) return;
  try {
    if (!speaker || speaker.context.state === 'closed') {
      const context = new AudioContext();
      speaker = { context, input: limiter(context) };
    }
    if (speaker.context.state !== 'running') speaker.context.resume().catch(() => {});
  } catch {
    // No Web Audio, or no device for it: the game goes on in silence.
  }
}

/** Cuts off whatever sounds, and lets the device's audio sleep. */
export function silence(): void {
  speaker?.context.close().catch(() => {});
  speaker = undefined;
}

/** So that an effect that makes a sound doesn't run again when the switch is flipped. */
const muted = (): boolean => untrack(() => mute.on);

export function play(sound: Sound): void {
  if (!speaker || muted()) return;
  const { context, input } = speaker;
  const waking = context.state !== 'closed' && performance.now() - tappedAt < WAKING_MS;
  if (context.state !== 'running' && !waking) return;
  const samples = render(sound, context.sampleRate);
  const buffer = context.createBuffer(1, samples.length, context.sampleRate);
  buffer.copyToChannel(samples, 0);
  const source = new AudioBufferSourceNode(context, { buffer });
  source.connect(input);
  source.start();
}

/** Milliseconds on, or on and off in turn. */
export function vibrate(pattern: number | number[]): void {
  if (tappedAt > 0 && !muted() && !document.hidden) navigator.vibrate?.(pattern);
}

// iOS counts only some of these as a tap, and which ones has changed over the years.
for (const type of ['mousedown', 'pointerup', 'touchend', 'click', 'keydown']) {
  globalThis.addEventListener?.(type, wake, { capture: true, passive: true });
}
