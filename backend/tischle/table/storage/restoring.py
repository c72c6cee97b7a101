"""What a table from a backup becomes. Pure.

Its matches and seasons go back. Who its people are, and who may come in, stays as it is now.
"""

from contextlib import suppress
from dataclasses import astuple, dataclass, replace

from tischle.refusal import RefusedError
from tischle.store.base import MatchRow, Row
from tischle.store.layout import Dump
from tischle.store.rows import Revised
from tischle.table.model import names, seal
from tischle.table.model.document import Amendment, Change, Player, Table
from tischle.table.rules import seating
from tischle.table.storage import history, repository, roll

# All other fields are taken from the table as it is now.
GOES_BACK = (
    "game",
    "game_versions",
    "settings",
    "other_settings",
    "seats",
    "watchers",
    "match",
    "started_at",
    "paces",
    "season",
    "first_fair_season",
    "before_season",
    "finished_matches",
)
# Match ids, turn tokens and the keys of all caches are made from these.
_COUNTERS = ("seq", "matches_ever", "revision", "past_edits")
# Of a person. All else, such as the name and the devices, is as it is now.
_PLACE = ("changes_place", "in_a_row", "gone_home", "asks_for")
_UNREADABLE = (RefusedError, *repository.DAMAGE)


@dataclass(frozen=True, slots=True)
class _Stored:
    table: Table
    shelved: list[Player]
    matches: list[MatchRow]

    @property
    def people(self) -> dict[str, Player]:
        return {it.id: it for it in (*self.shelved, *self.table.players) if not it.bot}


def restored(backup: Dump, present: Dump | None, seq: int) -> Revised:
    """The rows to store under this `seq`. A table that cannot be read is stored as it is."""
    if (then := _read(backup)) is None:
        return Revised(backup, up_to_date=False)
    now, since = _read(present) if present else None, then.table.seq
    table = _with_fresh_ids(then.table, seq, (now or then).table)
    if now and _follows(now.table, since):
        after = _carried(replace(then, table=table), now)
    else:
        # Nobody knows which ids were given out since, but they were far fewer than `seq`.
        after = replace(then, table=table.but(gaps=[*table.gaps, (since, seq)], players_ever=seq))
    return Revised(
        _rows(backup, after, {then.table.match_id: table.match_id}),
        up_to_date=all(end <= since for _, end in after.table.gaps),
    )


def _read(dump: Dump) -> _Stored | None:
    [(table_id, code, _, seq, used_at, document, _)] = dump["tables"]
    with suppress(*_UNREADABLE):
        return _Stored(
            repository.from_row(Row(table_id, code, seq, used_at, document)),
            [Player.model_validate_json(member) for *_, member in dump["members"]],
            [MatchRow(*match) for _, *match in dump["matches"]],
        )
    return None


def _rows(backup: Dump, stored: _Stored, match_ids: dict[str | None, str | None]) -> Dump:
    table, [(_, code, key, _, used_at, _, _)] = stored.table, backup["tables"]
    row = repository.to_row(table, used_at)
    return {
        "tables": [(row.id, code, key, row.seq, used_at, row.document, row.in_match)],
        "notes": [
            (row.id, match_ids.get(match, match), *note) for _, match, *note in backup["notes"]
        ],
        "matches": [(row.id, *astuple(match)) for match in stored.matches],
        "members": [(row.id, *astuple(roll.row_of(person))) for person in stored.shelved],
    }


def _follows(table: Table, seq: int) -> bool:
    """Whether it has come about from the table at this `seq`. An older copy has not."""
    return seq <= table.seq and not any(start < seq < end for start, end in table.gaps)


def _with_fresh_ids(table: Table, seq: int, replaced: Table) -> Table:
    if table.match:
        # One under way may end differently this time, so it is another match.
        kept = table.match_id if table.phase == "finished" else None
        table = table.but(match=table.match.but(id=kept))
    return table.but(**{name: max(seq, getattr(replaced, name) + 1) for name in _COUNTERS})


def _carried(then: _Stored, now: _Stored) -> _Stored:
    people, amendments = now.people, _amendments(then, now)
    table = now.table.but(**{name: getattr(then.table, name) for name in GOES_BACK + _COUNTERS})
    if now.table.finished_matches:
        # Without its first match it must not be new again, or the code alone would walk in.
        table = table.but(created_at=0.0)
    table, gone = _with_people_of_today(table, people, amendments)
    matches = then.matches
    for amendment in amendments.values():
        matches = [_amended(match, amendment) for match in matches]
    for player_id in gone:
        change = seating.remove(table, player_id, frozenset(), left=True)
        assert isinstance(change, Change)
        if change.ended:
            ended = history.added(table, change.ended, (), table.started_at).finished
            matches = [*matches, *filter(None, [ended])]
        table = change.table
    for person in now.table.players:
        there = table.player(person.id)
        missing = not person.bot and (there is None or there.left)
        if missing and (seating.has_room(table) or person.id == table.owner):
            table = seating.placed(table, person)
    at_table = {player.id for player in table.players if not player.bot}
    shelved = [person for person in people.values() if person.id not in at_table]
    host = now.table.host if now.table.host in at_table else table.owner
    table = table.but(host=host, host_chosen=now.table.host_chosen, shelved=len(shelved))
    return _Stored(table, shelved, matches)


def _amendments(then: _Stored, now: _Stored) -> dict[str, Amendment]:
    """For everyone who has been merged or forgotten since."""
    people, later = now.people, {match.id: match for match in now.matches}
    holders = {token: person for person in people.values() for token in person.tokens}
    found: dict[str, Player | None] = {}
    for person in then.people.values():
        if person.id not in people:
            found[person.id] = next((holders[it] for it in person.tokens if it in holders), None)
    # Matches tell what became of those without a device, and of those whom only matches know.
    for match in then.matches:
        if match.id not in later or (later[match.id] == match and not found):
            continue
        with suppress(*_UNREADABLE):
            seats = (history.load_outline(it).seats for it in (match, later[match.id]))
            for old, new in zip(*seats, strict=True):
                was, became = (it.id.rstrip(history.SECOND_SEAT) for it in (old, new))
                if (new.name, new.seal) == (names.FORGOTTEN, seal.BLANK):
                    found[was] = None
                elif was != became:
                    past = Player(id=became, name=new.name, seal=new.seal, token_hash="")
                    found[was] = people.get(became, past)
                else:
                    # Version 0.1 kept nobody who had left, except in the matches.
                    found.pop(was, None)
    return {who: Amendment(who, into) for who, into in found.items()}


def _amended(match: MatchRow, amendment: Amendment) -> MatchRow:
    with suppress(*_UNREADABLE):
        if amendment.player.encode() in match.document:
            return roll.amended(match, amendment)
    return match


def _with_people_of_today(
    table: Table, people: dict[str, Player], amendments: dict[str, Amendment]
) -> tuple[Table, list[str]]:
    """Also returns the ids of those who have no place any more."""
    # Of two who were merged, the one whose id stays keeps the place, unless only the other sat.
    order = sorted(table.players, key=lambda it: (it in table.watchers, it.id in amendments))
    renewed: dict[str, Player] = {}
    gone = []
    for old in order:
        person = amendments[old.id].into if old.id in amendments else people.get(old.id, old)
        if person is None or any(person.id == it.id for it in renewed.values()):
            if old in table.watchers:
                continue
            new = old.but(name=names.FORGOTTEN, seal=seal.BLANK, joined_with=None)
        elif old.bot:
            new = old.but(id=person.id, name=person.name, seal=person.seal)
        else:
            new = person.but(**{name: getattr(old, name) for name in _PLACE})
        renewed[old.id] = new
        if not old.bot and not (new.id in people and new.tokens):
            gone.append(new.id)
    seats = [renewed[it.id] for it in table.seats]
    watchers = [renewed[it.id] for it in table.watchers if it.id in renewed]
    return table.but(seats=seats, watchers=watchers), gone
