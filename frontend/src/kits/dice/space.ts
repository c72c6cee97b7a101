// The little geometry that motion needs. three.js has it too, but motion must run before it loads.

export type Vec = [x: number, y: number, z: number];
export type Quat = [x: number, y: number, z: number, w: number];

export const clamp = (value: number, low: number, high: number): number =>
  Math.min(high, Math.max(low, value));
export const mix = (a: number, b: number, share: number): number => a + (b - a) * share;

/** From 0 to 1 with a gentle start and end. */
export function ease(share: number): number {
  const s = clamp(share, 0, 1);
  return s * s * (3 - 2 * s);
}

export const add = (a: Vec, b: Vec): Vec => [a[0] + b[0], a[1] + b[1], a[2] + b[2]];
export const scale = (a: Vec, by: number): Vec => [a[0] * by, a[1] * by, a[2] * by];
export const subtract = (a: Vec, b: Vec): Vec => add(a, scale(b, -1));
export const between = (a: Vec, b: Vec, share: number): Vec => add(a, scale(subtract(b, a), share));
export const distance = (a: Vec, b: Vec): number => Math.hypot(...subtract(a, b));

export const inverse = ([x, y, z, w]: Quat): Quat => [-x, -y, -z, w];

/** The rotation `b`, then `a`. */
export function multiply([ax, ay, az, aw]: Quat, [bx, by, bz, bw]: Quat): Quat {
  return [
    aw * bx + ax * bw + ay * bz - az * by,
    aw * by - ax * bz + ay * bw + az * bx,
    aw * bz + ax * by - ay * bx + az * bw,
    aw * bw - ax * bx - ay * by - az * bz,
  ];
}

export function rotate(q: Quat, v: Vec): Vec {
  const [x, y, z] = multiply(multiply(q, [...v, 0]), inverse(q));
  return [x, y, z];
}

/** `q` turned further about the world axis `turn`, by its length in radians. */
export function turned(q: Quat, turn: Vec): Quat {
  const angle = Math.hypot(...turn);
  if (angle < 1e-9) return q;
  return multiply([...scale(turn, Math.sin(angle / 2) / angle), Math.cos(angle / 2)], q);
}

/** The shortest turn that takes `from` to `to`. */
export function turnBetween(from: Quat, to: Quat): Vec {
  const [x, y, z, w] = multiply(to, inverse(from));
  const sine = Math.hypot(x, y, z);
  if (sine < 1e-9) return [0, 0, 0];
  return scale([x, y, z], ((w < 0 ? -2 : 2) * Math.atan2(sine, Math.abs(w))) / sine);
}

export const slerp = (a: Quat, b: Quat, share: number): Quat =>
  turned(a, scale(turnBetween(a, b), share));
