// Pearson's test with five degrees of freedom: fair dice stay below this in 99 seasons of 100.
const USUAL = 15.09;

/** Whether these counts of the six faces are what fair dice give. */
export function looksFair(faces: readonly number[]): boolean {
  const each = faces.reduce((a, b) => a + b) / faces.length;
  return faces.reduce((sum, count) => sum + (count - each) ** 2 / each, 0) < USUAL;
}
