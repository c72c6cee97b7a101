"""Every command, for everyone who could give it, behind each door."""

from typing import get_args

import pytest

from tests.table.daily import lobby_of
from tischle.table.model.commands import Command

pytestmark = pytest.mark.anyio
MEMBERS, HOST, OWNER = {"owner", "host", "member"}, {"host"}, {"owner"}
OTHER, KNOCKER, BOT = "p3", "p6", "p5"
# For each, its fields and who is not forbidden. Whether it fits the phase is another matter.
COMMANDS = [
    *((kind, {}, HOST) for kind in ("start", "rematch", "end", "pause", "resume", "to_lobby")),
    *((kind, {}, HOST) for kind in ("finish_after_round", "add_bot")),
    ("play_for", {"seat": 0}, HOST),
    ("switch_game", {"game": "stichle"}, HOST),
    ("configure", {"settings": {"hints": True}}, HOST),
    ("set_rank", {"player": BOT, "rank": "master"}, HOST),
    ("reorder", {"players": []}, HOST),
    ("answer_seat", {"player": OTHER, "accept": True}, HOST),
    ("remove", {"player": OTHER}, HOST | OWNER),
    ("remove", {"player": "p0"}, OWNER),
    ("give_seat", {"player": OTHER, "to": "p2"}, HOST | OWNER),
    ("give_seat", {"player": "p0", "to": OTHER}, OWNER),
    ("give_seat", {"player": OTHER, "to": "p0"}, OWNER),
    ("sit_out", {"player": OTHER}, HOST),
    ("sit_out", {"player": "p0"}, OWNER),
    *((kind, {}, MEMBERS) for kind in ("sit", "sit_out", "forget")),
    *((kind, {}, MEMBERS | {"knocker"}) for kind in ("leave", "leave_for_today")),
    ("use_invite", {"invite": "guess"}, MEMBERS),
    ("ask_seat", {"player": BOT}, MEMBERS),
    ("rename", {"name": "New"}, MEMBERS),
    ("set_look", {"look": "amber"}, MEMBERS),
    ("take_back", {}, MEMBERS),
    ("sign_out", {"device": "none"}, MEMBERS),
    ("move", {"turn": None, "move": {"kind": "throw"}}, MEMBERS),
    ("claim_owner", {"key": "guess"}, set()),
    ("admit", {"player": KNOCKER, "accept": True}, HOST | OWNER),
    ("pass_host", {"player": OTHER}, HOST | OWNER),
    *((kind, {}, OWNER) for kind in ("delete_table", "renew_screen_link", "renew_invite")),
    ("new_season", {}, OWNER),
    ("set_time_zone", {"time_zone": "Asia/Tokyo"}, OWNER),
    ("set_seasons", {"monthly": False}, OWNER),
    ("name_table", {"name": "Ours"}, OWNER),
    ("set_language", {"language": "de"}, OWNER),
    ("set_webhook", {"url": None}, OWNER),
    ("test_webhook", {}, OWNER),
    ("set_door", {"door": "open"}, OWNER),
    ("pass_owner", {"player": OTHER}, OWNER),
    ("forget", {"player": OTHER}, OWNER),
    ("merge", {"player": OTHER, "into": "p2"}, OWNER),
]


async def everyone(door):
    """A closed door has turned its knocker away."""
    house, owner, host, member, _, removed = await lobby_of("wuerfle", *"ABCDE")
    await owner.do("add_bot")
    await owner.do("remove", player=removed.state.me)
    await owner.do("pass_host", player=host.state.me)
    barred = frozenset([removed.token_hash])
    knocker = await house.join("F", former_tokens=barred)
    await owner.do("set_door", door=door)
    await house.wait(0)
    await owner.do("renew_invite")
    people = {"owner": owner, "host": host, "member": member, "knocker": knocker}
    return house, people | {"removed": removed, "stranger": await house.connect(None)}


def test_the_list_has_every_command():
    kinds = {
        get_args(it.model_fields["type"].annotation)[0] for it in get_args(get_args(Command)[0])
    }
    assert {kind for kind, *_ in COMMANDS} == kinds


@pytest.mark.parametrize("door", ["link", "open", "knock", "closed"])
async def test_each_command_is_only_for_those_whom_it_is_meant_for(door):
    for kind, fields, meant in COMMANDS:
        allowed, (house, people) = set(), await everyone(door)
        for role in list(people):
            before = house.store.rows[house.code]
            if (refusal := await people[role].ask(kind, **fields)) is None:
                house, people = await everyone(door)
            else:
                assert house.store.rows[house.code] is before
            if refusal is None or (refusal.code != "forbidden"):
                allowed.add(role)
        if (kind, door) == ("admit", "link"):
            meant = MEMBERS
        assert allowed == meant - ({"knocker"} if door == "closed" else set()), (kind, fields)


@pytest.mark.parametrize("door", ["link", "open", "knock", "closed"])
async def test_a_socket_shows_the_people_only_inside_the_door(door):
    _, people = await everyone(door)
    sees = {role for role, seat in people.items() if seat.table.seats}
    assert sees == MEMBERS | ({"removed", "stranger"} if door == "open" else set())
