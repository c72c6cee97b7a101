"""Everyone whom a table knows, over all its seasons. Pure."""

from collections import Counter
from collections.abc import Sequence

from tischle.refusal import RefusedError
from tischle.table.archive.entries import in_standings
from tischle.table.archive.wire import Finisher, ListedMatch, Member, MemberList, MergePreview
from tischle.table.model import refusals
from tischle.table.model.people import Member as Person
from tischle.table.model.people import seniority
from tischle.table.model.table import Table


def _counted(match: ListedMatch) -> list[Finisher]:
    """The people who have this match in the season."""
    return [seat for seat in match.seats if match.counts and in_standings(seat) and not seat.bot]


def in_order(table: Table) -> list[Person]:
    """Those at the table first, then the latest to have joined. Nobody who was erased."""
    here = table.people
    others = sorted(table.members.keys() - set(here), key=seniority, reverse=True)
    return [it for who in (*here, *others) if not (it := table.members[who]).erased]


def member_list(table: Table, matches: Sequence[ListedMatch]) -> MemberList:
    seats = [seat for match in matches for seat in _counted(match)]
    played, won = Counter(s.id for s in seats), Counter(s.id for s in seats if s.won)
    here = set(table.people)
    members = [
        Member(
            id=it.id,
            name=it.name,
            seal=it.seal,
            status="at_table" if it.id in here else "away" if it.status == "active" else "gone",
            matches=played[it.id],
            wins=won[it.id],
        )
        for it in in_order(table)
    ]
    return MemberList(members=sorted(members, key=lambda it: (-it.matches, it.name)))


def preview(
    everyone: MemberList, matches: Sequence[ListedMatch], player: str, into: str
) -> MergePreview:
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
