// A sound is a list of parts, ringing or hissing, and is computed afresh each time that it plays.

interface Envelope {
  /** When it starts, in seconds. */
  at?: number;
  /** Its height, where 1 is full scale. */
  gain: number;
  /** Seconds to swell. */
  attack?: number;
  /** Seconds from then to fade by 60 dB. */
  decay: number;
}

/** One mode of something struck: a fading sine. */
export interface Ring extends Envelope {
  hz: number;
}

/** Noise in a band, whose middle glides from `band[0]` to `band[1]` Hz. */
export interface Hiss extends Envelope {
  band: [number, number];
  /** The higher, the narrower the band. */
  q?: number;
}

export type Part = Ring | Hiss;
export type Sound = Part[];

/** Sharp enough for a hard knock, but no step in the waveform. */
const ATTACK = 0.0003;
const FLOOR = 0.001;

/** `value`, give or take a share of it, so that no two sounds are the same. */
export function about(value: number, share: number): number {
  return value * (1 + share * (2 * Math.random() - 1));
}

export function after(seconds: number, sound: Sound): Sound {
  return sound.map((part) => ({ ...part, at: (part.at ?? 0) + seconds }));
}

/** A small bell: a bar's first modes, of which the higher fade sooner. */
export function chime(hz: number, gain: number, decay: number): Sound {
  return [
    { hz, gain, attack: 0.004, decay },
    { hz: hz * 2.76, gain: gain * 0.2, attack: 0.002, decay: decay * 0.4 },
    { hz: hz * 5.4, gain: gain * 0.06, attack: 0.001, decay: decay * 0.15 },
  ];
}

export function render(sound: Sound, rate: number): Float32Array<ArrayBuffer> {
  const ends = sound.map(({ at = 0, attack = ATTACK, decay }) => at + attack + decay);
  const samples = new Float32Array(Math.ceil(Math.max(0, ...ends) * rate) + 1);
  for (const part of sound) add(part, samples, rate);
  return samples;
}

function add(part: Part, samples: Float32Array, rate: number): void {
  const { at = 0, gain, attack = ATTACK, decay } = part;
  // A headset on a call runs at 16 kHz or less, where a high mode would fold back as a wrong one.
  if ('hz' in part && part.hz >= rate / 2) return;
  const start = Math.floor(at * rate);
  const rise = Math.floor(attack * rate);
  const length = rise + Math.floor(decay * rate);
  const next = 'hz' in part ? sine(part.hz / rate) : noise(part, length, rate);
  const fade = FLOOR ** (1 / (length - rise));
  let level = 1;
  for (let i = 0; i < length; i++) {
    const height = i < rise ? Math.sin((Math.PI / 2) * (i / rise)) ** 2 : (level *= fade) - FLOOR;
    samples[start + i] += gain * height * next();
  }
}

/** By recurrence, which is many times cheaper than `Math.sin` for each sample. */
function sine(cycles: number): () => number {
  const step = 2 * Math.PI * cycles;
  const twiceCosine = 2 * Math.cos(step);
  let now = 0;
  let before = -Math.sin(step);
  return () => {
    const next = twiceCosine * now - before;
    before = now;
    return (now = next);
  };
}

/** White noise through a state-variable band-pass, about as loud whatever the band. */
function noise({ band, q = 1 }: Hiss, length: number, rate: number): () => number {
  const [from, to] = band.map((hz) => Math.tan(Math.PI * Math.min(hz / rate, 0.45)));
  const glide = (to / from) ** (1 / length);
  let tuning = from;
  let [first, second] = [0, 0];
  return () => {
    tuning *= glide;
    const white = 2 * Math.random() - 1;
    const passed = (first + tuning * (white - second)) / (1 + tuning * (tuning + 1 / q));
    first = 2 * passed - first;
    second += 2 * tuning * passed;
    return (0.7 * passed) / Math.sqrt(tuning * q);
  };
}
