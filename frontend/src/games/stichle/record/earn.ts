// Moves what the server says this seat has achieved into the device's record.
import { earn } from '../../../table/collection/earning';
import { medals } from '../looks/medals';
import type { MatchState } from '../types';

/** The state is ahead of the screen: the last card is still on its way to the trick. */
const TRICK_MS = 900;

export function enter({ match, events }: MatchState, count: () => void): void {
  const afterTrick = events.some(({ type }) => type === 'trick_taken');
  earn('stichle', match.feats.earned, count, medals, afterTrick ? TRICK_MS : 0);
}
