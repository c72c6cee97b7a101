// Why a move is not made, in the server's words.
import type { Problem } from '../../../wire.gen';

export type Refusal = Problem;

function illegal(reason: string, en: string, de: string): Refusal {
  return { code: 'illegal', reason, message: en, text: { en, de } };
}

export const NOT_YOUR_TURN = illegal(
  'not_your_turn',
  'It is not your turn.',
  'Du bist nicht dran.',
);
export const THROW_FIRST = illegal('throw_first', 'Throw the dice first.', 'Würfle zuerst.');
export const NO_THROWS_LEFT = illegal(
  'no_throws_left',
  'That was your third throw: write a box.',
  'Das war dein dritter Wurf: Trag ein Feld ein.',
);
export const ALL_KEPT = illegal(
  'all_kept',
  'All five dice are kept. Free one, or write a box.',
  'Alle fünf Würfel sind behalten. Gib einen frei oder trag ein Feld ein.',
);
export const COLUMN_CLOSED = illegal(
  'column_closed',
  'That column is not in play.',
  'Diese Spalte ist nicht im Spiel.',
);
export const BOX_WRITTEN = illegal(
  'box_written',
  'That box is already written.',
  'Dieses Feld ist schon eingetragen.',
);
export const MUST_FIT = illegal(
  'must_fit',
  'You may only cross out when the dice fit no open box.',
  'Streichen darfst du nur, wenn die Würfel in kein freies Feld passen.',
);
export const JOKER_ORDER = illegal(
  'joker_order',
  'A joker goes in its own upper box if that is open, else in an open lower box.',
  'Ein Joker gehört in sein eigenes Feld oben, wenn es frei ist, sonst in ein freies Feld unten.',
);
