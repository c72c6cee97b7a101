import type { Link, TableState } from '../../net/link';
import type {
  Option,
  TogetherView,
  WuerfleEvent,
  WuerfleMove,
  WuerfleSettings,
  WuerfleView,
} from '../../wire.gen';

export type Box = Option['box'];
export type Variant = WuerfleSettings['variant'];
/** A box in one column of a block. */
export type Place = Pick<Option, 'column' | 'box'>;

export type WuerfleState = TableState<WuerfleView, WuerfleSettings, WuerfleEvent>;
export type WuerfleLink = Link<WuerfleState, WuerfleMove>;
/** A state outside the lobby. */
export type MatchState = WuerfleState & { match: WuerfleView };
/** The same where everyone plays at once. */
export type TogetherState = MatchState & { match: TogetherView };

export const isTogether = (state: MatchState): state is TogetherState => 'turns' in state.match;

/** Several people share this phone, so "you" names nobody. */
export const isPassedRound = ({ table }: MatchState): boolean =>
  !table.code && table.seats.filter(({ bot }) => !bot).length > 1;
