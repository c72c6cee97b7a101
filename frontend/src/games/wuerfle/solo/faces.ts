/** The largest multiple of six that a byte holds. The bytes from here on would favour 1 to 4. */
const FAIR_BELOW = 252;

export function drawFaces(count: number): number[] {
  const faces: number[] = [];
  while (faces.length < count) {
    const [byte] = crypto.getRandomValues(new Uint8Array(1));
    if (byte < FAIR_BELOW) faces.push((byte % 6) + 1);
  }
  return faces;
}
