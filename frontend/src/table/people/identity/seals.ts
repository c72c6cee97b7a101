// The seals that a player may have.
import { CHARGES, DIVISIONS, TINCTURES } from '../../../ui/seal/heraldry';
import type { Seal } from '../../../wire.gen';

/** The cog marks bots. */
export const PLAYER_CHARGES = (Object.keys(CHARGES) as Seal['charge'][]).filter(
  (charge) => charge !== 'cog',
);

function anyOf<T>(items: T[]): T {
  return items[Math.floor(Math.random() * items.length)];
}

export function randomSeal(): Seal {
  const tinctures = Object.keys(TINCTURES) as Seal['field'][];
  const field = anyOf(tinctures.slice(0, -2));
  return {
    field,
    second: anyOf(tinctures.filter((tincture) => tincture !== field)),
    division: anyOf(Object.keys(DIVISIONS) as Seal['division'][]),
    charge: anyOf(PLAYER_CHARGES),
  };
}
