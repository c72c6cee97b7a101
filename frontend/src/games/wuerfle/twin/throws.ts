// The recorded throws of shared/throws.bin, and the choice among them. See physics/bank.py.
import { decode } from '@msgpack/msgpack';
import type { Flick } from '../../../wire.gen';
import { aimOf, type Aim, type Random } from './aim';
import { unpack, type Flight, type Hit } from './codec';

interface Entry {
  count: number;
  flick: Flick;
  frames: number;
  poses: Uint8Array;
  impacts: Hit[];
}

interface BankFile {
  version: number;
  hz: number;
  tray: number[];
  throws: Entry[];
}

/** A recorded throw in one of the tray's mirrors. */
interface Mirrored {
  entry: Entry;
  sx: number;
  sy: number;
  aim: Aim;
}

const SIGNS = [1, -1];
/** The last few throws are left out, and one of the nearest others is drawn. */
const REMEMBERED = 4;
const CHOICES = 3;

export class Throws {
  private readonly file: BankFile;
  private readonly all: Mirrored[];
  /** For each number of dice, the throws last drawn. */
  private readonly recent: Mirrored[][] = [];

  /** Throws an error if the bytes are no bank. */
  constructor(bytes: Uint8Array) {
    this.file = decode(bytes) as BankFile;
    if (this.file.version !== 1) throw new Error('The throw bank has an unknown version.');
    this.all = this.file.throws.flatMap((entry) => {
      const { x, y, vx, vy } = entry.flick;
      return SIGNS.flatMap((sx) =>
        SIGNS.map((sy) => {
          const aim = aimOf({ x: sx * x, y: sy * y, vx: sx * vx, vy: sy * vy });
          return { entry, sx, sy, aim };
        }),
      );
    });
  }

  /** A throw like the aim, with its paths in a random order. Throws an error if it is damaged. */
  pick(count: number, aim: Aim, random: Random): Flight {
    const recent = this.recent[count] ?? [];
    const nearest = sorted(
      this.all.filter(({ entry }) => entry.count === count),
      (other) => unlikeness(other.aim, aim),
    );
    const fresh = nearest.filter((other) => !recent.includes(other)).slice(0, CHOICES);
    const drawn = fresh[Math.floor(random() * fresh.length)];
    this.recent[count] = [...recent, drawn].slice(-REMEMBERED);

    const { entry, sx, sy } = drawn;
    // A rotation R becomes M·R·M, so a die is never inside out.
    const signs = [sx, sy, 1, sy, sx, sx * sy, 1];
    const paths = unpack(entry.poses, count, entry.frames).map((path) =>
      path.map((values, part) => values.map((value) => value * signs[part])),
    );
    const order = sorted([...paths.keys()], random);
    return {
      hz: this.file.hz,
      tray: this.file.tray,
      paths: order.map((path) => paths[path]),
      hits: entry.impacts.map(([frame, path, force, on]) => [
        frame,
        order.indexOf(path),
        force,
        on,
      ]),
    };
  }
}

/** 20° of direction weigh as much as 5 edges a second or 2.5 edges. */
function unlikeness(a: Aim, b: Aim): number {
  const turn = Math.acos(Math.cos(a.heading - b.heading));
  const apart = Math.hypot(a.x - b.x, a.y - b.y);
  return Math.hypot(turn / (Math.PI / 9), (a.speed - b.speed) / 5, apart / 2.5);
}

function sorted<T>(items: T[], key: (item: T) => number): T[] {
  const keyed = items.map((item) => ({ item, key: key(item) }));
  return keyed.sort((a, b) => a.key - b.key).map(({ item }) => item);
}
