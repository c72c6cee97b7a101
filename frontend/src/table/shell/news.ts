// What each event of the table says, and to whom.
import { games } from '../core/catalog';
import { texts } from '../../lib/language.svelte';
import type { TableEvent } from '../../wire.gen';
import type { TableState } from '../../net/link';
import { isHost, isolated } from '../core/roles';
import { person } from '../people/seats/people';
import { wordsFor, type EventTexts } from '../core/event-texts';

export const t = texts({
  en: {
    youHost: 'You’re the host now.',
    host: (name: string) => `${name} is the host now.`,
    hostWhileAway: (name: string) => `${name} took over as host while you were away.`,
    youOwn: 'The table is yours now. “Your table” in the menu has a link to keep.',
    owner: (name: string) => `The table now belongs to ${name}.`,
    door: {
      link: 'From now on the table’s link lets newcomers in.',
      open: 'The door is open to anyone with the code.',
      knock: 'From now on newcomers knock.',
      closed: 'The door is closed to newcomers.',
    },
    admitted: (name: string) => `${name} has been let in.`,
    yourDevice: 'You’re signed in on one more device.',
    newDevice: (name: string) => `One more device can play for ${name} now.`,
    letIntoSeat: (by: string, name: string) => `${by} has let a new device into ${name}’s seat.`,
    mergedIntoSeat: (name: string) =>
      `The owner has merged someone with ${name}, and their devices can play in that seat now.`,
    merged: (name: string) => `Two rows of the season are one now: ${name}.`,
    forgotten: 'Someone’s name has been taken out of this table’s history.',
    stoodIn: 'A stand-in played for you.',
    paused: 'The match is paused.',
    resumed: 'The match goes on.',
    lastRound: 'The match ends after this round.',
    playOn: 'You’re playing to the end after all.',
    timeUp: 'Time is up. The match ends after this round.',
    clockOn: (seconds: number) => `The move clock is on: ${seconds} s a move.`,
    clockOff: 'The move clock is off.',
    playingFor: (name: string) => `The host has a stand-in finish ${name}’s turn.`,
    playingForYou: 'The host has a stand-in finish your turn.',
    switched: (game: string) => `Next up: ${game}.`,
    season: (season: number) => `Season ${season} has begun.`,
    left: (name: string) => `${name} has left the table.`,
    removed: (name: string) => `${name} was removed from the table.`,
    gone: (name: string) => `${name} is no longer at the table.`,
    botPlays: 'A bot plays the seat to the end.',
    took: (name: string, bot: string) => `${name} takes over from ${bot}.`,
    youTook: (bot: string) => `You’re in! You take over from ${bot}.`,
    declined: 'No seat this time. You can keep watching.',
    given: (name: string, as: string) =>
      `${name}’s place was given to the person who joined as ${as}.`,
    youGot: (name: string) => `You have your place back. You’re ${name} again.`,
    moved: (name: string) => `${name} moved to another device.`,
    arrived: (name: string) => `Hello ${name}, your place is on this device now.`,
  },
  de: {
    youHost: 'Du leitest jetzt den Tisch.',
    host: (name) => `${name} leitet jetzt den Tisch.`,
    hostWhileAway: (name) => `Während du weg warst, hat ${name} die Tischleitung übernommen.`,
    youOwn:
      'Der Tisch gehört jetzt dir. Im Menü unter „Dein Tisch“ gibt es einen Link zum Aufheben.',
    owner: (name) => `Der Tisch gehört jetzt ${name}.`,
    door: {
      link: 'Ab jetzt kommen Neue mit dem Link des Tischs herein.',
      open: 'Die Tür steht allen mit dem Code offen.',
      knock: 'Ab jetzt klopfen Neue an.',
      closed: 'Die Tür ist für Neue zu.',
    },
    admitted: (name) => `${name} wurde hereingelassen.`,
    yourDevice: 'Du bist auf einem weiteren Gerät angemeldet.',
    newDevice: (name) => `Ein weiteres Gerät kann jetzt für ${name} spielen.`,
    letIntoSeat: (by, name) => `${by} hat ein neues Gerät an den Platz von ${name} gelassen.`,
    mergedIntoSeat: (name) =>
      `Jemand wurde mit ${name} zusammengeführt, und die Geräte beider können jetzt an diesem Platz spielen.`,
    merged: (name) => `Zwei Zeilen der Saison sind jetzt eine: ${name}.`,
    forgotten: 'Ein Name wurde aus der Geschichte dieses Tischs gelöscht.',
    stoodIn: 'Eine Vertretung hat für dich gespielt.',
    paused: 'Die Partie ist unterbrochen.',
    resumed: 'Die Partie geht weiter.',
    lastRound: 'Nach dieser Runde ist Schluss.',
    playOn: 'Ihr spielt doch zu Ende.',
    timeUp: 'Die Zeit ist um. Nach dieser Runde ist Schluss.',
    clockOn: (seconds) => `Die Zuguhr läuft: ${seconds} s pro Zug.`,
    clockOff: 'Die Zuguhr ist aus.',
    playingFor: (name) => `Die Tischleitung lässt eine Vertretung für ${name} ziehen.`,
    playingForYou: 'Die Tischleitung lässt eine Vertretung für dich ziehen.',
    switched: (game) => `Als Nächstes: ${game}.`,
    season: (season) => `Saison ${season} hat begonnen.`,
    left: (name) => `${name} hat den Tisch verlassen.`,
    removed: (name) => `${name} wurde vom Tisch entfernt.`,
    gone: (name) => `${name} ist nicht mehr am Tisch.`,
    botPlays: 'Ein Bot spielt den Platz zu Ende.',
    took: (name, bot) => `${name} übernimmt für ${bot}.`,
    youTook: (bot) => `Du bist dabei! Du übernimmst für ${bot}.`,
    declined: 'Diesmal klappt es nicht. Du kannst weiter zuschauen.',
    given: (name, as) => `Den Platz von ${name} hat jetzt die Person, die als ${as} dazukam.`,
    youGot: (name) => `Du hast deinen Platz zurück. Du bist wieder ${name}.`,
    moved: (name) => `${name} hat das Gerät gewechselt.`,
    arrived: (name) => `Hallo ${name}, dein Platz ist jetzt auf diesem Gerät.`,
  },
});

interface Change {
  before: TableState;
  state: TableState;
  /** The event was not sent, and is only inferred from the two states. */
  missed?: boolean;
}

const nameOf = (id: string, state: TableState): string => isolated(person(state, id)?.name ?? '');
const isPlaying = (id: string, { table }: TableState): boolean =>
  table.phase === 'playing' && table.seats.some((seat) => seat.id === id);

const TOLD: EventTexts<TableEvent, Change> = {
  thrown: { silent: 'The game shows the dice.' },
  started: { silent: 'The match takes the place of the lobby.' },
  seat_asked: { silent: 'The host has the question on a slip until it is answered.' },
  stood_in: ({ seat }, { state }) => (seat === state.you ? t.stoodIn : null),
  host_changed({ player, why }, { before, state }) {
    // Someone who is handed the table is its host as a matter of course.
    if (why === 'owner' && ![null, player].includes(before.table.owner_id)) return null;
    if (player === state.me) return t.youHost;
    // The first to join an empty table takes the role from nobody.
    if (before.table.host_id === null) return null;
    return (isHost(before) && why === 'away' ? t.hostWhileAway : t.host)(nameOf(player, state));
  },
  owner_changed: ({ player }, { state }) =>
    player === state.me ? t.youOwn : t.owner(nameOf(player, state)),
  door_set: ({ door }) => t.door[door],
  admitted({ player, by, new: isNew }, { state }) {
    if (player === state.me) return isNew ? null : t.yourDevice;
    const name = nameOf(player, state);
    if (isNew) return t.admitted(name);
    if (!isPlaying(player, state)) return null;
    return by && by !== player ? t.letIntoSeat(nameOf(by, state), name) : t.newDevice(name);
  },
  merged({ into }, { state }) {
    if (!person(state, into)) return null;
    return (isPlaying(into, state) ? t.mergedIntoSeat : t.merged)(nameOf(into, state));
  },
  forgotten: () => t.forgotten,
  paused: (_, { state }) => (isHost(state) ? null : t.paused),
  resumed: () => t.resumed,
  last_round_set: ({ round }) => (round === null ? t.playOn : t.lastRound),
  time_up: () => t.timeUp,
  clock_set: ({ clock }) => (clock === null ? t.clockOff : t.clockOn(clock)),
  playing_for: ({ seat }, { state }) =>
    seat === state.you ? t.playingForYou : t.playingFor(isolated(state.table.seats[seat].name)),
  game_switched: ({ game }) => t.switched(games[game]?.title ?? game),
  season_begun: ({ season }) => t.season(season),
  removed({ player, name, left }, { before, state, missed }) {
    const seated = before.table.seats.some(({ id }) => id === player);
    if (left && !seated) return null;
    const words = (missed ? t.gone : left ? t.left : t.removed)(isolated(name));
    return seated && state.table.phase === 'playing' ? `${words} ${t.botPlays}` : words;
  },
  seat_taken: ({ player, bot_name }, { state }) =>
    player === state.me ? t.youTook(bot_name) : t.took(nameOf(player, state), bot_name),
  seat_declined: ({ player }, { state }) => (player === state.me ? t.declined : null),
  seat_given: ({ player, joined_as }, { state }) =>
    player === state.me
      ? t.youGot(nameOf(player, state))
      : t.given(nameOf(player, state), isolated(joined_as)),
  transferred: ({ player }, { state }) => t.moved(nameOf(player, state)),
};

/** What must have happened between two states. Someone who was offline gets no events. */
function* implied({ before, state }: Change): Generator<TableEvent> {
  const [was, is, { you }] = [before.table, state.table, state];
  const same = is.match_id === was.match_id;
  const stoodIn = same && before.you !== null ? was.seats[before.you].stand_in_moves : 0;
  if (you !== null && is.seats[you].stand_in_moves > stoodIn) yield { type: 'stood_in', seat: you };
  if (same && is.phase === 'playing') {
    for (const [seat, { id, name, bot }] of was.seats.entries())
      if (!bot && is.seats[seat].bot)
        yield { type: 'removed', player: id, name, left: true, by: null };
    if (is.last_round !== was.last_round) yield { type: 'last_round_set', round: is.last_round };
    if (is.settings.clock !== was.settings.clock)
      yield { type: 'clock_set', clock: is.settings.clock };
    if (was.paused && !is.paused) yield { type: 'resumed' };
  }
  if (is.host_id !== null && is.host_id !== was.host_id)
    yield { type: 'host_changed', seat: is.host, player: is.host_id, why: 'away' };
  if (is.owner_id !== null && was.owner_id !== null && is.owner_id !== was.owner_id)
    yield { type: 'owner_changed', player: is.owner_id };
  if (is.door !== was.door) yield { type: 'door_set', door: is.door };
  if (is.game !== was.game) yield { type: 'game_switched', game: is.game };
  if (is.season > was.season) yield { type: 'season_begun', season: is.season };
}

/** Events that explain what another would be implied for. */
const COVERS: Record<string, string[]> = {
  time_up: ['last_round_set'],
  forgotten: ['removed'],
  // The same person keeps the role, under another id.
  merged: ['host_changed', 'owner_changed'],
};

/** What the reader of `state` is told, who last saw `before`. */
export function news(before: TableState, state: TableState): string[] {
  // Whoever has just lost their place gets a whole page about it.
  if (before.me !== null && state.me === null) return [];
  // From outside the door the table is blank, so there is nothing to compare.
  if (before.outside || state.outside) return [];
  const change = { before, state };
  const sent = state === before ? [] : state.events;
  const covered: string[] = sent.flatMap(({ type }) => COVERS[type] ?? type);
  const missed = [...implied(change)].filter(({ type }) => !covered.includes(type));
  return [
    ...sent.map((event) => wordsFor(TOLD, event, change)),
    ...missed.map((event) => wordsFor(TOLD, event, { ...change, missed: true })),
  ].filter((line) => line !== null);
}
