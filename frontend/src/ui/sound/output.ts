// The speaker and the motor. Browsers allow both only after a tap, and take the speaker away again
// for a call or a locked screen, so every tap makes sure of it.
import { untrack } from 'svelte';
import { mute } from './mute.svelte';
import { render, type Sound } from './synth';

/** A sound may wait this long for the speaker to wake. A later one would come out of place. */
const WAKING_MS = 300;
/** What happens within this long after a tap is taken to come of it: a throw lasts as long. */
const ANSWER_MS = 2500;
/** The limiter takes a sum of sounds up to this many times full scale. */
const HEADROOM = 4;

interface Speaker {
  context: AudioContext;
  input: AudioNode;
  woken?: Promise<void>;
}

let speaker: Speaker | undefined;
let tappedAt = -Infinity;

/**
 * Not every key or touch counts for the browser, and it logs a complaint if we act on those. One
 * from before this module was loaded does count.
 */
const allowed = (): boolean => globalThis.navigator?.userActivation?.hasBeenActive ?? tappedAt > 0;

/** Untracked, so that an effect that makes a sound doesn't run again when the switch is flipped. */
const wanted = (): boolean => allowed() && !untrack(() => mute.on);

/** Leaves quiet sounds alone and rounds off a pile of loud ones, with no delay. */
function limiter(context: AudioContext): AudioNode {
  const curve = Float32Array.from({ length: 1025 }, (_, i) => Math.tanh(HEADROOM * (i / 512 - 1)));
  const input = new GainNode(context, { gain: 1 / HEADROOM });
  input.connect(new WaveShaperNode(context, { curve })).connect(context.destination);
  return input;
}

function wake(): void {
  try {
    if (!speaker || speaker.context.state === 'closed') {
      const context = new AudioContext();
      speaker = { context, input: limiter(context) };
    }
    if (speaker.context.state !== 'running') {
      speaker.woken = speaker.context.resume().catch(() => {});
    }
  } catch {
    // No Web Audio, or no device for it: the game goes on in silence.
  }
}

function start({ context, input }: Speaker, sound: Sound): void {
  if (context.state !== 'running') return;
  const samples = render(sound, context.sampleRate);
  const buffer = context.createBuffer(1, samples.length, context.sampleRate);
  buffer.copyToChannel(samples, 0);
  const source = new AudioBufferSourceNode(context, { buffer });
  source.connect(input);
  source.start();
}

export function play(sound: Sound): void {
  if (!wanted()) return;
  if (!speaker) wake();
  const current = speaker;
  if (current?.context.state === 'running') return start(current, sound);
  const tooLate = performance.now() + WAKING_MS;
  void current?.woken?.then(() => performance.now() < tooLate && start(current, sound));
}

/** Cuts off whatever sounds, and lets the device's audio sleep. */
export function silence(): void {
  speaker?.context.close().catch(() => {});
  speaker = undefined;
}

/** Milliseconds on, or on and off in turn. */
export function vibrate(pattern: number | number[]): void {
  if (wanted() && !document.hidden) navigator.vibrate?.(pattern);
}

/** Vibrates only for what this hand did, so that a phone lies still through the others' turns. */
export function answer(pattern: number | number[]): void {
  if (performance.now() - tappedAt < ANSWER_MS) vibrate(pattern);
}

function ontap(): void {
  tappedAt = performance.now();
  if (wanted()) wake();
}

// iOS counts only some of these as a tap, and which ones has changed over the years.
for (const type of ['mousedown', 'pointerup', 'touchend', 'click', 'keydown']) {
  globalThis.addEventListener?.(type, ontap, { capture: true, passive: true });
}
