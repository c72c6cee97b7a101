// Bits as text that survives a chat, a sheet of paper and being typed again.

/** Crockford's base 32: no I, L, O or U. */
export const ALPHABET = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';
const CHECK_BITS = 30;

export type Reason = 'empty' | 'character' | 'damaged' | 'newer';

export class CodeError extends Error {
  constructor(
    readonly reason: Reason,
    readonly character = '',
  ) {
    super(reason);
  }
}

export const binary = (n: number, width: number) => n.toString(2).padStart(width, '0');

/** CRC-30/CDMA. It notices every change within six neighbouring characters. */
function checksum(bits: string): string {
  const mask = 2 ** CHECK_BITS - 1;
  let crc = mask;
  for (const bit of bits) {
    const feedback = (crc >>> (CHECK_BITS - 1)) ^ Number(bit);
    crc = ((crc << 1) ^ (feedback ? 0x2030b9c7 : 0)) & mask;
  }
  return binary(crc ^ mask, CHECK_BITS);
}

/** Zeros fill the bits up to whole groups of four characters, and a checksum follows. */
export function toText(bits: string): string {
  const padded = bits.padEnd(Math.ceil((bits.length + CHECK_BITS) / 20) * 20 - CHECK_BITS, '0');
  return (padded + checksum(padded))
    .replace(/.{5}/g, (five) => ALPHABET[parseInt(five, 2)])
    .replace(/.{4}(?!$)/g, '$&-');
}

/** The checked bits, with their filling. Throws a `CodeError`. */
export function toBits(text: string): string {
  const characters = text
    .normalize('NFKC')
    .replace(/[\s\p{P}\p{Cf}<>`−]/gu, '')
    .toUpperCase()
    .replace(/O/g, '0')
    .replace(/[IL]/g, '1');
  if (!characters) throw new CodeError('empty');
  const all = Array.from(characters, (character) => {
    if (!ALPHABET.includes(character)) throw new CodeError('character', character);
    return binary(ALPHABET.indexOf(character), 5);
  }).join('');
  const bits = all.slice(0, -CHECK_BITS);
  if (all.length % 20 || !bits || bits + checksum(bits) !== all) throw new CodeError('damaged');
  return bits;
}
