import type { Pieces } from './paper.ts';

/** The person on a card. */
export interface Figure {
  en: string;
  de: string;
  draw(): Pieces;
}
