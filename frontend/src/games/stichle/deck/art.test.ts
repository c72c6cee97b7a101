import { expect, test } from 'vitest';
import { FIGURES } from '../figures';
import { flat } from '../figures/kit/paper';
import { cardsOf, ELEMENTS } from './cards';
import { INKS } from './inks';

const PEOPLE = ELEMENTS.flatMap(cardsOf);

test('each of the sixty cards has a drawing of its own, with no broken number in it', () => {
  const cards = [...PEOPLE, ...cardsOf('wizard'), ...cardsOf('jester')];
  expect(Object.keys(FIGURES).sort()).toEqual(cards.sort());
  const drawings = cards.map((card) => flat(FIGURES[card].draw()));
  expect(new Set(drawings.map((pieces) => JSON.stringify(pieces))).size).toBe(60);
  for (const { d, transform = '' } of drawings.flat()) {
    expect(d + transform).not.toMatch(/NaN|Infinity|undefined/);
  }
});

test.each(['en', 'de'] as const)('no two people share a name in %s', (language) => {
  expect(new Set(PEOPLE.map((card) => FIGURES[card][language])).size).toBe(52);
});

/** WCAG's ratio. */
function contrast(...colours: string[]): number {
  const lights = colours.map((colour) =>
    [0.2126, 0.7152, 0.0722].reduce((sum, weight, channel) => {
      const value = parseInt(colour.slice(1 + 2 * channel, 3 + 2 * channel), 16) / 255;
      return sum + weight * (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4);
    }, 0.05),
  );
  return Math.max(...lights) / Math.min(...lights);
}

test.each(Object.entries(INKS))('the %s index stands out in any light', (_, inks) => {
  expect(contrast(inks.ink, inks.cut)).toBeGreaterThan(4.5);
  expect(contrast(inks.shine, inks.cut)).toBeGreaterThan(3);
});
