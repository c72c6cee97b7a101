import type { Link, TableState } from '../../net/link';
import type { StichleEvent, StichleMove, StichleSettings, StichleView } from '../../wire.gen';

export type Element = NonNullable<StichleView['trump']>;

export type StichleState = TableState<StichleView, StichleSettings, StichleEvent>;
export type StichleLink = Link<StichleState, StichleMove>;
/** A state outside the lobby. */
export type MatchState = StichleState & { match: StichleView };
