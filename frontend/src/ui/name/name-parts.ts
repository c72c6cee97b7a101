/** Fewer letters than this show even where a name is cut shortest. */
const SHORTEST_HEAD = 3;
/** How far back from the telling letter a word may begin, and still be shown from its start. */
const WORD_REACH = 3;

/** Letters with their accents, and emoji with what is joined to them. */
function letters(name: string): string[] {
  return name.match(/\p{RI}{2}|.(?:[\p{M}\p{Emoji_Modifier}]|\u200d.)*/gsu) ?? [];
}

function sharedLength(own: string[], other: string[]): number {
  const differs = own.findIndex((letter, at) => letter.toLowerCase() !== other[at]?.toLowerCase());
  return differs < 0 ? own.length : differs;
}

/**
 * Splits a name into the head that it shares with another, a tail that tells them apart, and the
 * words after that. The head is empty if the name's first letters tell it apart already.
 */
export function nameParts(
  name: string,
  among: readonly string[],
): [head: string, tail: string, rest: string] {
  const own = letters(name);
  const others = among.filter((other) => other !== name).map(letters);
  const startFor = (shared: number): number => {
    const word = own.lastIndexOf(' ', shared) + 1;
    return word > 0 && shared - word <= WORD_REACH ? word : shared - 1;
  };
  const longestShared = Math.max(0, ...others.map((other) => sharedLength(own, other)));
  const latest = startFor(longestShared);
  // Two names that begin alike may also end alike, as when the table has numbered both.
  const twins = others
    .filter((other) => other.join('').endsWith(own.slice(latest).join('')))
    .map((other) => sharedLength(own, other))
    .filter((shared) => shared > SHORTEST_HEAD);
  const start = Math.min(latest, ...twins.map(startFor));
  if (start < SHORTEST_HEAD) return ['', name, ''];
  const space = own.indexOf(' ', longestShared + 1);
  const end = space < 0 ? own.length : space;
  const part = (from: number, to?: number): string => own.slice(from, to).join('');
  return [part(0, start), part(start, end), part(end)];
}
