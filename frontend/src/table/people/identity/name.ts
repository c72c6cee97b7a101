export const NAME_LENGTH = 16;

// What the server refuses as blank: backend/tischle/table/names.py says why.
const BLANK =
  /^[\p{Z}\p{DI}\p{M}\p{Cc}\p{Cf}\p{Cs}\p{Co}\p{NChar}\u2800\ufffc\u{1d159}\u{13430}-\u{13442}]*$/u;

/** Trimmed, and cut between graphemes so that no emoji is split. Empty if nothing would show. */
export function tidyName(typed: string, length = NAME_LENGTH): string {
  const name = typed.normalize('NFC').replace(/\s+/g, ' ').trim();
  if (BLANK.test(name)) return '';
  // The server cuts too, so a browser without the segmenter loses nothing.
  if (!Intl.Segmenter) return name;
  const graphemes = Array.from(new Intl.Segmenter().segment(name), ({ segment }) => segment);
  return graphemes.slice(0, length).join('').trim();
}
