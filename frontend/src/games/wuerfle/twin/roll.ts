// A plain roll, worked out and not recorded, for as long as the bank is missing.
import { TRAY } from '../../../kits/dice/layout';
import { turned } from '../../../kits/dice/space';
import type { Aim, Random } from './aim';
import type { Flight, Hit } from './codec';

const HZ = 45;
const FRAMES = 50;
/** The dice lie still from this frame on. */
const STILL = 44;
/** The five of a die, so wide that tumbling neighbours stay clear. All travel side by side. */
const SPOTS = [
  [0, 0],
  [-1.3, 1.3],
  [1.3, -1.3],
  [1.3, 1.3],
  [-1.3, -1.3],
];
const HOPS = 3;

export function plainRoll(count: number, { heading }: Aim, random: Random): Flight {
  const [dx, dy] = [Math.cos(heading), Math.sin(heading)];
  // What the spots and half a die's diagonal leave of the tray.
  const [roomX, roomY] = [TRAY.width / 2 - 2.2, TRAY.depth / 2 - 2.2];
  const paths = SPOTS.slice(0, count).map(([x, y]) => {
    const rest = turned([0, 0, 0, 1], [0, 0, 2 * Math.PI * random()]);
    const spin = 7 + 3 * random();
    const poses = Array.from({ length: FRAMES }, (_, frame) => {
      const time = Math.min(frame / STILL, 1);
      const left = (1 - time) ** 2;
      const rotation = turned(rest, [dy * spin * left, -dx * spin * left, 0]);
      const [qx, qy, qz, qw] = rotation;
      const up = [qx * qz - qy * qw, qy * qz + qx * qw, 0.5 - qx * qx - qy * qy];
      const touching = up.reduce((height, part) => height + Math.abs(part), 0);
      const hop = left * Math.abs(Math.sin(Math.PI * HOPS * time));
      const along = 1 - 2 * left;
      return [x + dx * roomX * along, y + dy * roomY * along, touching + hop, ...rotation];
    });
    return poses[0].map((_, part) => poses.map((pose) => pose[part]));
  });
  const hits = [1, 2].flatMap((hop) =>
    paths.map((_, path): Hit => [Math.round((hop * STILL) / HOPS) + path, path, 60 / hop, 0]),
  );
  return { hz: HZ, tray: [TRAY.width, TRAY.depth], paths, hits };
}
