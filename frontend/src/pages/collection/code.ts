// A whole record as a transfer code. docs/internals/formats.md has the format.
import { records } from '../../games/records';
import { binary, CodeError, toBits, toText } from './symbols';
import { isTally, type Numbers, type Tallies, type Tally } from '../../table/core/tally';

/** Version 2 adds each game's listed matches. A record without any is written as version 1. */
const VERSION = 2;
const VERSION_BITS = 5;
const DEVICE_BITS = 48;
const KEY_BITS = 32;
/** What stands before the code in a link. */
export const FRAGMENT = '#code=';

const layouts = () =>
  Object.entries(records)
    .flatMap(([name, record]) => (record ? [{ name, ...record.layout }] : []))
    .sort((a, b) => a.id - b.id);

/** Exponential-Golomb: 0 takes one bit, 1 and 2 take three, and so on. */
function number(n: number): string {
  const digits = (BigInt(n) + 1n).toString(2);
  return '0'.repeat(digits.length - 1) + digits;
}

const list = (items: string[]) => number(items.length) + items.join('');

/** Trailing zeros are left out, so an older version reads all that it has a use for. */
function figures(names: string[], numbers: Numbers = {}): string {
  const values = names.map((name) => numbers[name] ?? 0);
  return list(values.slice(0, values.findLastIndex(Boolean) + 1).map(number));
}

/** Each match's key and counters, and a bit for each device that says whether it counted it. */
function matchList({ matches = {} }: Tally, names: string[], devices: string[]): string {
  const items = Object.entries(matches).map(([key, match]) => {
    const counters = devices.map((device) => Number(match.devices.includes(device))).join('');
    return binary(parseInt(key, 16), KEY_BITS) + figures(names, match.counts) + counters;
  });
  return list(items.sort());
}

export function encode(tallies: Tallies): string {
  const played = layouts().filter(({ name }) => name in tallies);
  const devices = [...new Set(played.flatMap(({ name }) => Object.keys(tallies[name].counts)))];
  devices.sort();
  const version = played.some(({ name }) => tallies[name].matches) ? VERSION : 1;
  const parts = played.map(({ name, id, counts, bests }) => {
    const counted = devices.map((device) => figures(counts, tallies[name].counts[device]));
    const matches = version > 1 ? matchList(tallies[name], counts, devices) : '';
    return number(id) + figures(bests, tallies[name].bests) + counted.join('') + matches;
  });
  const ids = devices.map((device) => binary(parseInt(device, 16), DEVICE_BITS));
  return toText(binary(version, VERSION_BITS) + list(ids) + list(parts));
}

class Reader {
  #at = 0;
  constructor(readonly bits: string) {}

  fixed(width: number): number {
    if (this.#at + width > this.bits.length) throw new CodeError('damaged');
    return parseInt(this.bits.slice(this.#at, (this.#at += width)), 2);
  }

  hex(width: number): string {
    return this.fixed(width)
      .toString(16)
      .padStart(width / 4, '0');
  }

  number(): number {
    const zeros = this.bits.indexOf('1', this.#at) - this.#at;
    if (zeros < 0 || zeros > 52) throw new CodeError('damaged');
    return this.fixed(2 * zeros + 1) - 1;
  }

  list<T>(item: () => T): T[] {
    const items = [];
    for (let left = this.number(); left > 0; left--) items.push(item());
    return items;
  }

  figures(names: string[]): Numbers {
    const values = this.list(() => this.number());
    if (values.length > names.length) throw new CodeError('newer');
    return Object.fromEntries(values.flatMap((value, n) => (value ? [[names[n], value]] : [])));
  }

  end(): void {
    if (this.bits.includes('1', this.#at)) throw new CodeError('damaged');
  }
}

/** The code itself out of a link, even one that a mail has wrapped or escaped. */
function withoutLink(text: string): string {
  const plain = text.replace(/\s/g, '').replace(/(%[0-9a-f]{2})+/gi, (escaped) => {
    return new URLSearchParams(`_=${escaped}`).get('_') ?? '';
  });
  const code = plain.split(new RegExp(FRAGMENT, 'i')).at(-1) ?? '';
  return code.includes('://') ? '' : code;
}

/** Reads a code, or a link with one. Throws a `CodeError`. */
export function decode(text: string): Tallies {
  const read = new Reader(toBits(withoutLink(text)));
  const version = read.fixed(VERSION_BITS);
  if (version < 1 || version > VERSION)
    throw new CodeError(version > VERSION ? 'newer' : 'damaged');
  const devices = read.list(() => read.hex(DEVICE_BITS));
  const tallies = read.list(() => {
    const id = read.number();
    const layout = layouts().find((known) => known.id === id);
    if (!layout) throw new CodeError('newer');
    const bests = read.figures(layout.bests);
    const counts = devices
      .map((device) => [device, read.figures(layout.counts)] as const)
      .filter(([, numbers]) => Object.keys(numbers).length);
    const match = () => [
      read.hex(KEY_BITS),
      { counts: read.figures(layout.counts), devices: devices.filter(() => read.fixed(1)) },
    ];
    const matches = version > 1 ? read.list(match) : [];
    const tally: Tally = { counts: Object.fromEntries(counts), bests };
    if (matches.length) tally.matches = Object.fromEntries(matches);
    // Such a tally would spoil the stored record that it is merged into.
    if (!isTally(tally)) throw new CodeError('damaged');
    return [layout.name, tally] as const;
  });
  read.end();
  return Object.fromEntries(tallies);
}
