import { isCode } from './code';

/** The table code in whatever was typed or pasted: any case, with gaps, or a whole link. */
export function parseCode(typed: string): string | null {
  const text = typed.normalize('NFKC').trim();
  const path = text.replace(/^.*?:\/\//s, '').split(/[?#]/)[0];
  const candidates = path.includes('/')
    ? path
        .split('/')
        .slice(1)
        .map((part) => part.split(/[\s.,!)]/)[0])
    : [text.replace(/[\s-]/g, '')];
  return candidates.filter(isCode).pop()?.toUpperCase() ?? null;
}

export const TRANSFER_MARK = '#transfer=';

/** The twelve letters that move a seat, the table's code first, in whatever was typed or pasted. */
export function parseTransfer(typed: string): string | null {
  const text = typed.normalize('NFKC');
  const linked = text.split(TRANSFER_MARK)[1]?.match(/^[\w-]*/)?.[0];
  const groups = (linked ?? text).replace(/[\s\p{Pd}]/gu, '').match(/.{1,4}/g) ?? [];
  return groups.length === 3 && groups.every(isCode) ? groups.join('-').toUpperCase() : null;
}
