// The ways in which a die moves. Each starts exactly where the move before has brought it.
import { headingOf, standingHeight, type Pose } from './pose';
import { add, between, distance, ease, mix, scale, slerp, subtract } from './space';
import { turnBetween, turned, type Vec } from './space';
import { frameAt, type Track } from './tracks';

/** Times are in seconds. */
export interface Move {
  end: number;
  at(time: number): Pose;
}

export const GLIDE_SECONDS = 0.42;
/** How long into a recording a die takes to be wholly on it. */
const JOIN_SECONDS = 0.22;
/** How briskly dice follow the hand, in radians a second. */
const SPRING = 13;
const TURN = 2 * Math.PI;

export const still = (pose: Pose): Move => ({ end: -Infinity, at: () => pose });

const shortWay = (angle: number): number => angle - TURN * Math.round(angle / TURN);

function aboveFloor(pose: Pose): Pose {
  const [x, y, z] = pose.position;
  return { ...pose, position: [x, y, Math.max(z, pose.size * standingHeight(pose.rotation))] };
}

/** To a resting pose, in an arc that clears the rim and other dice. */
export function glide(before: Move, to: Pose, start: number): Move {
  const from = before.at(start);
  const arc = Math.min(1.1, 0.4 * distance(from.position, to.position));
  const end = start + GLIDE_SECONDS;
  return {
    end,
    at(time) {
      if (time >= end) return to;
      const share = ease((time - start) / GLIDE_SECONDS);
      const lift = 4 * arc * share * (1 - share);
      return aboveFloor({
        position: add(between(from.position, to.position, share), [0, 0, lift]),
        rotation: slerp(from.rotation, to.rotation, share),
        heading: from.heading + shortWay(to.heading - from.heading) * share,
        size: mix(from.size, to.size, share),
        dim: mix(from.dim, to.dim, share),
      });
    },
  };
}

/** Towards a point in the air, spinning. It keeps the die's speed, so the point may keep moving. */
export function chase(before: Move, point: Vec, spin: Vec, start: number, kick: Vec): Move {
  const from = before.at(start);
  const speed = scale(subtract(before.at(start + 1e-4).position, from.position), 1e4);
  const gap = subtract(from.position, point);
  const drift = add(add(speed, kick), scale(gap, SPRING));
  return {
    end: Infinity,
    at(time) {
      const age = Math.max(0, time - start);
      const left = Math.exp(-SPRING * age);
      return aboveFloor({
        position: add(point, scale(add(gap, scale(drift, age)), left)),
        rotation: turned(from.rotation, scale(spin, age)),
        heading: from.heading + 0.5 * Math.hypot(...spin) * age,
        size: mix(1, from.size, left),
        dim: from.dim * left,
      });
    },
  };
}

export function landing(track: Track): Pose {
  const last = track.frames[track.frames.length - 1];
  return { ...last, heading: headingOf(last.rotation), size: 1, dim: 0 };
}

/**
 * Along a track that begins `lead` seconds after `start`. The difference between the die and the
 * track, remap and all, melts away while the die spins fastest.
 */
export function fly(before: Move, track: Track, start: number, lead: number): Move {
  const from = before.at(start);
  const to = landing(track);
  const twist = turnBetween(frameAt(track, -lead).rotation, from.rotation);
  const swing = shortWay(to.heading - from.heading) + (track.die % 2 ? TURN : -TURN);
  const join = lead + Math.min(JOIN_SECONDS, track.seconds);
  const end = start + lead + track.seconds;
  return {
    end,
    at(time) {
      if (time >= end) return to;
      const age = Math.max(0, time - start);
      const share = ease(age / join);
      const { position, rotation } = frameAt(track, age - lead);
      return aboveFloor({
        position: share < 1 ? between(before.at(start + age).position, position, share) : position,
        rotation: turned(rotation, scale(twist, 1 - share)),
        heading: from.heading + swing * (1 - (1 - age / (end - start)) ** 3),
        size: mix(from.size, 1, share),
        dim: from.dim * (1 - share),
      });
    },
  };
}
