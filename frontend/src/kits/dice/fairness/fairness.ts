// Whether a count of faces is what fair dice give.

export const diceIn = (faces: readonly number[]): number => faces.reduce((a, b) => a + b, 0);

/** With fewer dice than five a face, the test below says nothing. */
export const ENOUGH_DICE = 30;

/** How often fair dice come out at least this uneven: Pearson's test, five degrees of freedom. */
export function chanceOfFair(faces: readonly number[]): number {
  const fair = diceIn(faces) / faces.length;
  const half = faces.reduce((sum, count) => sum + (count - fair) ** 2 / fair, 0) / 2;
  if (half > 50) return 0;
  // The series of the lower incomplete gamma function at 5/2. Γ(7/2) is 15√π / 8.
  let term = (half ** 2.5 * Math.exp(-half) * 8) / (15 * Math.sqrt(Math.PI));
  let lower = 0;
  for (let n = 0; n < 200; n++) {
    lower += term;
    term *= half / (3.5 + n);
  }
  return Math.max(0, 1 - lower);
}

/** How far from a sixth of all dice one face's count stays in 19 of 20 counts. */
export const usualSpread = (dice: number): number => 1.96 * Math.sqrt((dice * 5) / 36);
