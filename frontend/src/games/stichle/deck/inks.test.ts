import {
  clampRgb,
  differenceCiede2000,
  filterDeficiencyDeuter,
  filterDeficiencyProt,
  filterDeficiencyTrit,
  lrgb,
  wcagContrast,
  type Color,
} from 'culori';
import { expect, test } from 'vitest';
import { ELEMENTS } from './cards';
import { BOLD, INKS } from './inks';

const SIGHTS = Object.entries({
  'all colours': filterDeficiencyProt(0),
  protanopia: filterDeficiencyProt(1),
  deuteranopia: filterDeficiencyDeuter(1),
  tritanopia: filterDeficiencyTrit(1),
});

/** CIEDE2000 between the nearest two, as seen through Machado's model. About 2 is just visible. */
function leastDistance(colours: string[], sight: (colour: Color) => Color): number {
  // The model holds for linear light, but the filter works on whatever numbers it is given.
  const seen = colours.map(
    (colour) => ({ ...clampRgb(sight({ ...lrgb(colour)!, mode: 'rgb' })), mode: 'lrgb' }) as Color,
  );
  const pairs = seen.flatMap((one, n) => seen.slice(0, n).map((other) => [one, other]));
  return Math.min(...pairs.map(([one, other]) => differenceCiede2000()(one, other)));
}

test.each(SIGHTS)('the elements’ inks differ for an eye with %s', (_, sight) => {
  const inks = ELEMENTS.map((element) => INKS[element].ink);
  expect(leastDistance(inks, sight)).toBeGreaterThan(12);
});

test.each(SIGHTS)('the high-contrast grounds differ more, with %s', (_, sight) => {
  const grounds = [...ELEMENTS, 'wizard' as const, 'jester' as const].map((it) => BOLD[it].ground);
  expect(leastDistance(grounds, sight)).toBeGreaterThan(18);
});

test.each(Object.entries(INKS))('the %s index stands out in any light', (_, inks) => {
  expect(wcagContrast(inks.ink, inks.cut)).toBeGreaterThan(4.5);
  expect(wcagContrast(inks.shine, inks.cut)).toBeGreaterThan(3);
});

test.each(Object.entries(BOLD))('so does the high-contrast %s', (_, { ink, ground }) => {
  expect(wcagContrast(ink, ground)).toBeGreaterThan(4.5);
});
