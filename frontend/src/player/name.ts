export const NAME_LENGTH = 16;

/** Trimmed and cut between graphemes, so that an emoji or an accent is never split. */
export function tidyName(typed: string, length = NAME_LENGTH): string {
  const name = typed.normalize('NFC').replace(/\s+/g, ' ').trim();
  // The server cuts too, so a browser without the segmenter loses nothing.
  if (!Intl.Segmenter) return name;
  const graphemes = Array.from(new Intl.Segmenter().segment(name), ({ segment }) => segment);
  return graphemes.slice(0, length).join('').trim();
}
