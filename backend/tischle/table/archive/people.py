"""Everyone whom a table knows, over all its seasons. Pure."""

from collections import Counter
from collections.abc import Sequence

from tischle.refusal import RefusedError
from tischle.table.archive.entries import in_standings
from tischle.table.archive.wire import Finisher, ListedMatch, Member, MergePreview, Roll
from tischle.table.model import names, refusals, seal
from tischle.table.model.document import Player, Table
from tischle.table.storage.history import SECOND_SEAT


def _counted(match: ListedMatch) -> list[Finisher]:
    """The people who have this match in the season."""
    return [seat for seat in match.seats if match.counts and in_standings(seat) and not seat.bot]


def roll(table: Table, shelved: Sequence[Player], matches: Sequence[ListedMatch]) -> Roll:
    seats = [seat for match in matches for seat in _counted(match)]
    played, won = Counter(s.id for s in seats), Counter(s.id for s in seats if s.won)
    known = {
        s.id: (s.name, s.seal, "gone")
        for match in matches
        for s in match.seats
        if (s.absent or not s.bot) and not s.id.endswith(SECOND_SEAT)
    }
    known |= {p.id: (p.name, p.seal, "away" if p.tokens else "gone") for p in shelved}
    known |= {p.id: (p.name, p.seal, "at_table") for p in table.players if not p.bot}
    members = [
        Member(id=who, name=name, seal=arms, status=status, matches=played[who], wins=won[who])
        for who, (name, arms, status) in known.items()
        if (name, arms) != (names.FORGOTTEN, seal.BLANK)
    ]
    return Roll(members=sorted(members, key=lambda it: (-it.matches, it.name)))


def preview(everyone: Roll, matches: Sequence[ListedMatch], player: str, into: str) -> MergePreview:
    by_id = {member.id: member for member in everyone.members}
    if player not in by_id or into not in by_id:
        raise RefusedError(refusals.NO_PLAYER)
    if player == into:
        raise RefusedError(refusals.SAME_MEMBER)
    gone, kept = by_id[player], by_id[into]
    shared = [s for s in map(_counted, matches) if {player, into} <= {seat.id for seat in s}]
    # Where the two were the only people, the match will crown nobody.
    void_wins = sum(s.won for seats in shared for s in seats if s.id == player or len(seats) == 2)
    merged = kept.but(
        matches=gone.matches + kept.matches - len(shared), wins=gone.wins + kept.wins - void_wins
    )
    return MergePreview(player=gone, into=kept, merged=merged, shared=len(shared))
