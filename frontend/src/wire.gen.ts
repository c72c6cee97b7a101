// Generated from shared/schema.json by `make generate`. Do not edit.

export type Wire =
  | ServerMessage
  | TableEvent
  | RestAnswer
  | WuerfleEvent
  | WuerfleShown
  | WuerfleReviewed
  | StichleEvent
  | StichleShown
  | StichleReviewed
  | ClientMessage
  | RestRequest
  | WuerfleMove
  | StichleMove;
export type ServerMessage = State | Ack | Hint | ErrorMessage | Pong;
export type TableEvent = Thrown | Started | StoodIn | HostChanged;
export type RestAnswer = Links | Ticket | Problem;
export type WuerfleEvent = Kept | Written;
export type WuerfleShown = WuerfleView | WuerfleSettings;
export type WuerfleReviewed = WuerfleReview | null;
export type StichleEvent =
  Dealt | TrumpChosen | BidMade | BidsShown | Played | TrickTaken | RoundScored;
export type StichleShown = StichleView | StichleSettings;
export type StichleReviewed = StichleReview | null;
export type ClientMessage =
  | Hello
  | Ping
  | AskHint
  | Start
  | Rematch
  | End
  | ToLobby
  | Configure
  | AddBot
  | SetRank
  | Remove
  | Reorder
  | Sit
  | Rename
  | Leave
  | Move;
export type RestRequest = NewTable | NewPlayer;
export type WuerfleMove = Throw | Keep | Write;
export type StichleMove = ChooseTrump | Bid | Play;

/**
 * Sent after every change. A change of presence alone repeats the `seq`.
 */
export interface State {
  type: 'state';
  seq: number;
  /**
   * The server's time in Unix seconds, to read deadlines by.
   */
  now: number;
  table: TableView;
  /**
   * Your seat, or null.
   */
  you: number | null;
  /**
   * Your `id`; null if your token is none, or no longer one.
   */
  me: string | null;
  /**
   * Opaque; set while a move of your seat is awaited.
   */
  turn: string | null;
  /**
   * The game's view; null in the lobby.
   */
  match: Model | null;
  events: Model[];
}
export interface TableView {
  code: string;
  game: string;
  phase: 'lobby' | 'playing' | 'finished';
  settings: Settings;
  /**
   * The host's seat; null while no person has one.
   */
  host: number | null;
  seats: SeatView[];
  /**
   * Those who joined by name and have no seat.
   */
  watchers: PersonView[];
  min_seats: number;
  max_seats: number;
  /**
   * Unique to the match; null in the lobby.
   */
  match_id: string | null;
  /**
   * Set once finished.
   */
  result: Result | null;
}
/**
 * The settings that every game has. A misspelt one is refused, not ignored.
 */
export interface Settings {
  clock: (25 | 60) | null;
  bot_rank: 'apprentice' | 'journeyman' | 'master';
  hints: boolean;
}
export interface SeatView {
  /**
   * Public, and stays the same when seats are reordered.
   */
  id: string;
  /**
   * As typed, with a number added if it was taken.
   */
  name: string;
  seal: Seal;
  online: boolean;
  bot: boolean;
  /**
   * A bot's rank; null for a person.
   */
  rank: ('apprentice' | 'journeyman' | 'master') | null;
  /**
   * A bot is playing for this person, who is gone or late.
   */
  stand_in: boolean;
  /**
   * How many moves stand-ins made for it in this match.
   */
  stand_in_moves: number;
  /**
   * A move of this seat is awaited.
   */
  awaited: boolean;
  /**
   * When its move clock runs out, in Unix seconds.
   */
  deadline: number | null;
}
export interface Seal {
  field: 'red' | 'blue' | 'green' | 'purple' | 'black' | 'orange' | 'teal' | 'gold' | 'silver';
  second: 'red' | 'blue' | 'green' | 'purple' | 'black' | 'orange' | 'teal' | 'gold' | 'silver';
  division: 'plain' | 'pale' | 'fess' | 'bend' | 'quarterly' | 'chevron' | 'saltire' | 'waves';
  charge:
    | 'star'
    | 'moon'
    | 'sun'
    | 'heart'
    | 'crown'
    | 'tower'
    | 'key'
    | 'anchor'
    | 'tree'
    | 'fish'
    | 'bird'
    | 'cat'
    | 'pretzel'
    | 'bolt'
    | 'cup'
    | 'cog';
}
export interface PersonView {
  /**
   * Public, and stays the same when seats are reordered.
   */
  id: string;
  /**
   * As typed, with a number added if it was taken.
   */
  name: string;
  seal: Seal;
  online: boolean;
}
export interface Result {
  totals: number[];
  places: number[];
  /**
   * The host ended the match before its last round.
   */
  cut_short: boolean;
}
/**
 * An immutable value. Its lists and dicts are shared between copies: never change them.
 */
export interface Model {}
/**
 * The command is stored; the `state` that shows it was sent first.
 */
export interface Ack {
  type: 'ack';
  id: string;
  seq: number;
}
/**
 * Sent only to the socket that asked.
 */
export interface Hint {
  type: 'hint';
  id: string;
  turn: string | null;
  move: Model1;
  /**
   * Whose move it is: the journeyman's if no master was free.
   */
  rank: 'apprentice' | 'journeyman' | 'master';
}
/**
 * An immutable value. Its lists and dicts are shared between copies: never change them.
 */
export interface Model1 {}
export interface ErrorMessage {
  code: 'malformed' | 'illegal' | 'stale' | 'forbidden' | 'not_found' | 'conflict' | 'unavailable';
  /**
   * The exact fault, such as `name_blank`.
   */
  reason: string;
  message: string;
  text: Text;
  type: 'error';
  id: string | null;
}
/**
 * A message in each language.
 */
export interface Text {
  en: string;
  de: string;
}
export interface Pong {
  type: 'pong';
}
export interface Thrown {
  type: 'thrown';
  seat: number;
  recording: Recording;
}
export interface Recording {
  source: 'live' | 'bank';
  hz: number;
  frames: number;
  /**
   * Width and depth inside the walls, in die edges.
   */
  tray: number[];
  /**
   * Which dice were thrown.
   */
  dice: number[];
  /**
   * zlib-deflated little-endian int16 [die][x, y, z, qx, qy, qz, qw][frame], each the difference from the frame before; positions × 256, quaternions × 512.
   */
  poses: Uint8Array;
  /**
   * For each thrown die a quaternion [x, y, z, w]; it is drawn at pose × remap, with faces +x 1, +y 2, +z 3, −z 4, −y 5, −x 6.
   */
  remap: number[][];
  impacts: Impact[];
}
/**
 * A die hitting something, for sound.
 */
export interface Impact {
  frame: number;
  /**
   * The die's number, as in `dice`.
   */
  die: number;
  /**
   * From 1, a touch, to 100.
   */
  strength: number;
  on: 'floor' | 'wall' | 'die';
}
export interface Started {
  type: 'started';
}
/**
 * The move in this state was made for the seat's player by a stand-in.
 */
export interface StoodIn {
  type: 'stood_in';
  seat: number;
}
export interface HostChanged {
  type: 'host_changed';
  seat: number;
}
export interface Links {
  code: string;
  url: string;
  screen_url: string;
  qr_url: string;
  /**
   * No address was found that other devices can reach.
   */
  local_only: boolean;
}
export interface Ticket {
  /**
   * The secret that holds the seat. Send it in `hello`.
   */
  token: string;
}
/**
 * Nothing changed.
 */
export interface Problem {
  code: 'malformed' | 'illegal' | 'stale' | 'forbidden' | 'not_found' | 'conflict' | 'unavailable';
  /**
   * The exact fault, such as `name_blank`.
   */
  reason: string;
  message: string;
  text: Text;
}
export interface Kept {
  type: 'kept';
  seat: number;
  kept: boolean[];
}
export interface Written {
  type: 'written';
  seat: number;
  column: number;
  box:
    | 'ones'
    | 'twos'
    | 'threes'
    | 'fours'
    | 'fives'
    | 'sixes'
    | 'three_of_a_kind'
    | 'four_of_a_kind'
    | 'full_house'
    | 'small_straight'
    | 'large_straight'
    | 'wuerfle'
    | 'chance';
  points: number;
  extra: number;
  /**
   * 35 if this box earned the upper half's bonus, else 0.
   */
  bonus: number;
  dice: number[];
}
export interface WuerfleView {
  /**
   * The seat on turn; null once the match is over.
   */
  seat: number | null;
  throws_left: number;
  /**
   * Five faces; empty before a turn's first throw.
   */
  dice: number[];
  kept: boolean[];
  options: Option[];
  totals: number[];
  blocks: Block[];
  /**
   * The column being played; null with `any_column`.
   */
  column: number | null;
  /**
   * Counts from 1 through the whole match.
   */
  round: number;
  rounds: number;
}
/**
 * A box that may be written now, and what it would get.
 */
export interface Option {
  column: number;
  box:
    | 'ones'
    | 'twos'
    | 'threes'
    | 'fours'
    | 'fives'
    | 'sixes'
    | 'three_of_a_kind'
    | 'four_of_a_kind'
    | 'full_house'
    | 'small_straight'
    | 'large_straight'
    | 'wuerfle'
    | 'chance';
  points: number;
  extra: number;
}
export interface Block {
  columns: Column[];
}
/**
 * One game of a block. `total` is `upper` + `bonus` + `lower` + `extra`.
 */
export interface Column {
  /**
   * The points in each written box.
   */
  boxes: {
    [k: string]: number;
  };
  upper: number;
  bonus: number;
  lower: number;
  /**
   * All extra points for further five alike.
   */
  extra: number;
  total: number;
}
export interface WuerfleSettings {
  clock: (25 | 60) | null;
  bot_rank: 'apprentice' | 'journeyman' | 'master';
  hints: boolean;
  games: number;
  variant: 'championship' | 'basic' | 'joker';
  /**
   * Needs two games or more.
   */
  any_column: boolean;
}
/**
 * Every move of a finished match. The page works out luck and mistakes from it.
 */
export interface WuerfleReview {
  log: Logged[];
}
/**
 * One move of a match.
 */
export interface Logged {
  seat: number;
  move: LoggedThrow | Keep | Write;
  /**
   * All five: as a throw left them, or as they lay for a keep or an entry.
   */
  dice: number[];
  /**
   * Made in place of a person.
   */
  stood_in: boolean;
}
/**
 * A throw without its flick.
 */
export interface LoggedThrow {
  kind: 'throw';
}
export interface Keep {
  kind: 'keep';
  /**
   * @minItems 5
   * @maxItems 5
   */
  kept: boolean[];
}
export interface Write {
  kind: 'write';
  column: number;
  box:
    | 'ones'
    | 'twos'
    | 'threes'
    | 'fours'
    | 'fives'
    | 'sixes'
    | 'three_of_a_kind'
    | 'four_of_a_kind'
    | 'full_house'
    | 'small_straight'
    | 'large_straight'
    | 'wuerfle'
    | 'chance';
}
/**
 * A new round. Your own cards are in the state's `hand`.
 */
export interface Dealt {
  type: 'dealt';
  round: number;
}
export interface TrumpChosen {
  type: 'trump_chosen';
  seat: number;
  element: 'fire' | 'water' | 'earth' | 'air';
}
export interface BidMade {
  type: 'bid_made';
  seat: number;
  /**
   * Null if bids are secret.
   */
  tricks: number | null;
}
/**
 * The last secret bid is in.
 */
export interface BidsShown {
  type: 'bids_shown';
  bids: number[];
}
export interface Played {
  type: 'played';
  seat: number;
  card: string;
}
export interface TrickTaken {
  type: 'trick_taken';
  trick: Trick;
}
export interface Trick {
  cards: Laid[];
  /**
   * The seat that took it.
   */
  winner: number;
}
/**
 * A card on the table.
 */
export interface Laid {
  seat: number;
  card: string;
}
export interface RoundScored {
  type: 'round_scored';
  round: number;
  row: PadRow;
}
/**
 * A finished round on the score pad. Each list has a number for each seat.
 */
export interface PadRow {
  cards: number;
  bids: number[];
  taken: number[];
  points: number[];
  totals: number[];
}
export interface StichleView {
  /**
   * Counts from 1.
   */
  round: number;
  /**
   * This round's hand size.
   */
  cards: number;
  /**
   * Every round's hand size.
   */
  schedule: number[];
  dealer: number;
  step: 'trump' | 'bid' | 'play' | 'done';
  turned: string | null;
  trump: ('fire' | 'water' | 'earth' | 'air') | null;
  /**
   * Your own; empty for a watcher.
   */
  hand: string[];
  hand_sizes: number[];
  /**
   * Null if not made, or another seat's secret.
   */
  bids: (number | null)[];
  has_bid: boolean[];
  /**
   * Under `uneven`, while the dealer is to bid.
   */
  forbidden_bid: number | null;
  taken: number[];
  trick: Laid[];
  /**
   * The element to follow in this trick.
   */
  led: ('fire' | 'water' | 'earth' | 'air') | null;
  last_trick: Trick | null;
  /**
   * Your legal moves.
   */
  legal: (ChooseTrump | Bid | Play)[];
  totals: number[];
  pad: PadRow[];
  feats: Feats;
}
export interface ChooseTrump {
  kind: 'trump';
  element: 'fire' | 'water' | 'earth' | 'air';
}
export interface Bid {
  kind: 'bid';
  tricks: number;
}
export interface Play {
  kind: 'play';
  card: string;
}
/**
 * Your own; empty for a watcher.
 */
export interface Feats {
  earned: (
    | 'trump_13'
    | 'jester_trick'
    | 'wizard_zero'
    | 'bid_8'
    | 'streak_5'
    | 'last_bid'
    | 'every_bid'
    | 'three_wizards'
    | 'win'
    | 'comeback'
    | 'six_seats'
  )[];
  bids_met: number;
  /**
   * The most bids met in a row.
   */
  streak: number;
  /**
   * The match is over, and counts as played.
   */
  played: boolean;
}
export interface StichleSettings {
  clock: (25 | 60) | null;
  bot_rank: 'apprentice' | 'journeyman' | 'master';
  hints: boolean;
  bidding: 'open' | 'uneven' | 'secret';
  length: 'full' | 'half' | 'short';
}
export interface StichleReview {
  rounds: ReviewedRound[];
  /**
   * One for each seat.
   */
  summaries: BidSummary[];
}
export interface ReviewedRound {
  number: number;
  bidding: 'open' | 'uneven' | 'secret';
  dealer: number;
  turned: string | null;
  trump: ('fire' | 'water' | 'earth' | 'air') | null;
  /**
   * As dealt.
   */
  hands: string[][];
  /**
   * Null if the match was stopped before it.
   */
  bids: (number | null)[];
  /**
   * The seats for which a stand-in bid.
   */
  stand_in_bids: number[];
  tricks: Trick[];
  /**
   * From what that seat knew when it bid.
   */
  master_bids: (number | null)[];
  /**
   * Null if the match was stopped in this round.
   */
  score: PadRow | null;
}
/**
 * Counts of the bids that a seat made itself, in rounds that were scored.
 */
export interface BidSummary {
  bids: number;
  met: number;
  /**
   * It took fewer tricks than it bid.
   */
  too_high: number;
  too_low: number;
  as_master: number;
  above_master: number;
  below_master: number;
}
export interface Hello {
  type: 'hello';
  protocol: number;
  token?: string | null;
}
export interface Ping {
  type: 'ping';
}
/**
 * A seat whose move is awaited, while the `hints` setting is on. Nothing is stored.
 */
export interface AskHint {
  type: 'hint';
  id: string;
  /**
   * The value from the latest `state`.
   */
  turn: string | null;
}
/**
 * Host, in the lobby. Bots fill up to the game's fewest seats.
 */
export interface Start {
  /**
   * Picked by the client. The last command sent again is not repeated.
   */
  id: string;
  type: 'start';
}
/**
 * Host, once finished: the same seats start again.
 */
export interface Rematch {
  /**
   * Picked by the client. The last command sent again is not repeated.
   */
  id: string;
  type: 'rematch';
}
/**
 * Host, during a match: it finishes with the scores as they stand.
 */
export interface End {
  /**
   * Picked by the client. The last command sent again is not repeated.
   */
  id: string;
  type: 'end';
}
/**
 * Host, once finished: back to the lobby, to change seats or settings.
 */
export interface ToLobby {
  /**
   * Picked by the client. The last command sent again is not repeated.
   */
  id: string;
  type: 'to_lobby';
}
/**
 * Host, in the lobby. Settings left out stay as they are.
 */
export interface Configure {
  /**
   * Picked by the client. The last command sent again is not repeated.
   */
  id: string;
  type: 'configure';
  settings: {
    [k: string]: unknown;
  };
}
/**
 * Host, in the lobby. A bot without a rank follows the `bot_rank` setting.
 */
export interface AddBot {
  /**
   * Picked by the client. The last command sent again is not repeated.
   */
  id: string;
  type: 'add_bot';
  rank?: ('apprentice' | 'journeyman' | 'master') | null;
}
/**
 * Host, in the lobby. With null the bot follows the `bot_rank` setting again.
 */
export interface SetRank {
  /**
   * Picked by the client. The last command sent again is not repeated.
   */
  id: string;
  type: 'set_rank';
  /**
   * The `id` of a bot's seat.
   */
  player: string;
  rank: ('apprentice' | 'journeyman' | 'master') | null;
}
/**
 * Host: send a player or a bot away. Outside the lobby a bot takes over the seat.
 */
export interface Remove {
  /**
   * Picked by the client. The last command sent again is not repeated.
   */
  id: string;
  type: 'remove';
  /**
   * The `id` of a seat or a watcher.
   */
  player: string;
}
/**
 * Host, in the lobby.
 */
export interface Reorder {
  /**
   * Picked by the client. The last command sent again is not repeated.
   */
  id: string;
  type: 'reorder';
  /**
   * Every seat's `id`, in the new order.
   *
   * @maxItems 16
   */
  players: string[];
}
/**
 * A watcher with a token takes a free seat in the lobby.
 */
export interface Sit {
  /**
   * Picked by the client. The last command sent again is not repeated.
   */
  id: string;
  type: 'sit';
}
/**
 * Change your own name and seal.
 */
export interface Rename {
  /**
   * Picked by the client. The last command sent again is not repeated.
   */
  id: string;
  type: 'rename';
  name: string;
  seal?: Seal | null;
}
/**
 * Give up your place and your token. Outside the lobby a bot takes over the seat.
 */
export interface Leave {
  /**
   * Picked by the client. The last command sent again is not repeated.
   */
  id: string;
  type: 'leave';
}
export interface Move {
  /**
   * Picked by the client. The last command sent again is not repeated.
   */
  id: string;
  type: 'move';
  /**
   * The value from the latest `state`.
   */
  turn: string | null;
  move: {
    [k: string]: unknown;
  };
}
export interface NewTable {
  game: string;
  settings?: {
    [k: string]: unknown;
  } | null;
}
export interface NewPlayer {
  /**
   * Cut to 16 characters as a reader counts them.
   */
  name: string;
  seal?: Seal | null;
}
export interface Throw {
  kind: 'throw';
  flick?: Flick | null;
}
/**
 * Where the dice leave the hand and how fast, in die edges (a second) from the tray's centre.
 *
 * x points to the player's right and y away from the player. Values out of range are clamped.
 */
export interface Flick {
  x: number;
  y: number;
  vx: number;
  vy: number;
}
