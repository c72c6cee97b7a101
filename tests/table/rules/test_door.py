"""The link as the key, and what only the owner may do."""

import pytest

from tests.table.daily import another_device, lobby_of, short_match
from tests.table.harness import LeanSeat, names
from tischle.refusal import RefusedError
from tischle.table.model.codes import digest
from tischle.table.rules import access, door
from tischle.table.rules.devices import MOST_FOR_A_MEMBER

pytestmark = pytest.mark.anyio


async def used_table(*people, game="wuerfle"):
    house, *seats = await lobby_of(game, *people)
    await short_match(house, *seats)
    return house, *seats


async def screen_knocks(house, member):
    await member.room.change(lambda table, it: door.knock_as_screen(table, digest("tv"), it.now))
    return await house.connect("tv")


@pytest.mark.parametrize("used_by", ["a match", "two hours"])
async def test_the_code_alone_walks_in_and_watches_only_while_the_table_is_new(used_by):
    house, ada = await lobby_of("wuerfle", "Ada")
    watcher, ben = await house.connect(None), await house.join("Ben", invited=False)
    assert (names(watcher), ben.state.you) == (["Ada", "Ben"], 1)
    if used_by == "a match":
        await short_match(house, ada, ben)
    else:
        await house.wait(access.NEW_FOR)
    cem, dora = await house.join("Cem", invited=False), await house.join("Dora")
    assert (watcher.state.outside, names(watcher)) == ("shut_out", [])
    assert (cem.state.outside, names(cem), dora.state.you) == ("knocking", [], 2)
    await dora.do("admit", player=ada.table.knocking[0].id, accept=True)
    assert cem.state.you == 3


async def test_a_stranger_cannot_tell_a_members_name_from_any_other():
    house, *_ = await used_table("Ada", "Ben")
    for if_known in ("ask", "claim"):
        known, unknown = [
            await house.join(it, invited=False, if_known=if_known) for it in ("Ben", "Zoe")
        ]
        same = {"seq": 0, "knock_seal": None}
        assert known.state.but(**same) == unknown.state.but(**same)


async def test_a_knocker_gets_in_at_once_with_the_link_but_not_with_an_old_one():
    house, ada, ben = await used_table("Ada", "Ben")
    old, screen = access.invite(ada.room.table), await house.connect()
    await ada.do("renew_invite")
    cem = await house.join("Cem", invite=old)
    assert (cem.state.outside, screen.state.outside, ben.state.you) == ("knocking", "shut_out", 1)
    assert (await cem.ask("use_invite", invite=old)).reason == "wrong_invite"
    await cem.do("use_invite", invite=access.invite(ada.room.table))
    assert cem.state.you == 2


async def test_the_invitation_lets_no_removed_device_back_in_and_the_knock_says_why():
    house, ada, ben = await used_table("Ada", "Ben")
    await ada.do("remove", player="p1")
    again = await house.join("Someone", former_tokens=frozenset([ben.token_hash]))
    assert (await again.ask("use_invite", invite=access.invite(ada.room.table))).code == "forbidden"
    await house.join("Ben", if_known="claim")
    await house.join("Cem", invited=False)
    assert ben.state.token_lost == "removed"
    assert [it.removed for it in (*ada.table.knocking, *ada.table.claiming)] == [True, False, True]


@pytest.mark.parametrize("kind", ["knock", "closed"])
async def test_the_invitation_opens_no_stricter_door(kind):
    house, ada = await lobby_of("wuerfle", "Ada")
    await ada.do("set_door", door=kind)
    assert (await house.connect(access.invite(ada.room.table))).state.outside == "shut_out"
    if kind == "knock":
        assert (await house.join("Ben")).state.outside == "knocking"


async def test_a_big_screen_knocks_and_then_gets_every_throw():
    house, ada, ben = await used_table("Ada", "Ben")
    screen = await screen_knocks(house, ada)
    [knock] = ben.table.knocking
    assert (knock.screen, knock.seal) == (True, screen.state.knock_seal)
    await ben.do("admit", player=knock.id, accept=True)
    assert (names(screen), screen.state.me) == (["Ada", "Ben"], None)

    await ada.do("configure", settings={"turns": "together"})
    await ada.do("start")
    lean = [await house.connect(it, LeanSeat) for it in ("tv", access.screen_key(ada.room.table))]
    await ben.move(kind="throw")
    assert all(b"thrown" in it.frames[-1] for it in lean)


async def test_an_owner_without_a_device_gets_in_at_once_with_the_owners_link():
    house, ada, _ = await used_table("Ada", "Ben")
    await ada.drop()
    again = await house.join("Ada", invited=False, if_known="claim")
    await again.do("claim_owner", key=house.owner_key)
    assert again.state.me == again.table.owner_id == "p0"


async def test_a_host_changes_nothing_that_outlasts_the_match():
    house, ada, host, ben = await used_table("Ada", "Host", "Ben")
    await ada.drop()
    await house.wait(20)
    guest, other = await house.join("Guest"), await house.join("Other")
    assert host.table.host_id == host.state.me
    assert (await host.ask("new_season")).reason == "owner_only"
    assert (await host.ask("remove", player=ben.state.me)).reason == "has_played"
    for player, to in [(ben, guest), (guest, ben)]:
        refusal = await host.ask("give_seat", player=player.state.me, to=to.state.me)
        assert refusal.reason == "has_played"
    await host.do("remove", player=other.state.me)


async def test_whoever_is_handed_the_table_is_its_host_too():
    _, ada, ben = await lobby_of("wuerfle", "Ada", "Ben")
    await ada.do("pass_owner", player="p1")
    assert (ben.table.owner_id, ben.table.host_id) == ("p1", "p1")
    assert [event.why for event in ada.events("host_changed")] == ["owner"]


async def test_nobody_gets_into_a_seat_under_way_behind_its_players_back():
    house, ada, ben = await lobby_of("stichle", "Ada", "Ben")
    await ada.do("start")
    spy = await house.join("Spy")
    await house.join("Ben", if_known="claim")
    ways = [
        ("merge", {"player": spy.state.me, "into": "p1"}),
        ("merge", {"player": "p1", "into": spy.state.me}),
        ("give_seat", {"player": "p1", "to": spy.state.me}),
        ("admit", {"player": ada.table.claiming[0].id, "accept": True}),
    ]
    assert {(await ada.ask(kind, **fields)).reason for kind, fields in ways} == {"seat_in_use"}
    with pytest.raises(RefusedError, match="playing right now"):
        await house.join("Ben", if_known="claim", owner_key=house.owner_key)

    screen = await house.connect()
    await ben.drop()
    await ada.do(ways[0][0], **ways[0][1])
    assert (spy.state.you, len(screen.events("merged"))) == (1, 1)


@pytest.mark.parametrize("pair", [("p1", "p2"), ("p2", "p1")])
async def test_someone_who_was_forgotten_cannot_be_merged(pair):
    _, ada, ben, _ = await used_table("Ada", "Ben", "Cem")
    await ben.do("forget")
    assert ben.state.token_lost == "forgotten"
    assert (await ada.ask("merge", player=pair[0], into=pair[1])).reason == "no_player"


async def test_two_who_sat_in_the_match_just_finished_can_be_merged():
    _, ada, *_ = await lobby_of("wuerfle", "Ada", "Ben", "Benny")
    await ada.do("start")
    assert (await ada.ask("merge", player="p2", into="p1")).reason == "both_seated"
    await ada.do("end")
    await ada.do("merge", player="p2", into="p1")
    assert (ada.table.phase, names(ada)) == ("lobby", ["Ada", "Ben"])


@pytest.mark.parametrize("by", ["one more", "a merge"])
async def test_a_device_too_many_is_told_why_and_is_never_the_one_that_asked(by):
    house, first, twin = await lobby_of("wuerfle", "Ada", "Twin")
    await house.wait(1)
    second, *_ = [await another_device(house, first) for _ in range(MOST_FOR_A_MEMBER - 1)]
    if by == "one more":
        await another_device(house, first)
    else:
        await first.do("merge", player="p1", into="p0")
    lost = second if by == "one more" else twin
    assert (first.state.me, lost.state.token_lost) == ("p0", "too_many_devices")


async def test_two_devices_that_moved_in_turn_are_both_told():
    house, phone = await lobby_of("wuerfle", "Ada")
    laptop = await another_device(house, phone)
    for device in (phone, laptop):
        await another_device(house, device, adds=False)
    assert phone.state.token_lost == laptop.state.token_lost == "transferred"


async def test_a_start_can_leave_out_those_who_have_just_closed_the_page():
    _, ada, *others = await lobby_of("wuerfle", "Ada", "Ben", "Cem")
    for other in others:
        await other.drop()
    assert (ada.table.lineup.seats, ada.table.lineup.not_here) == (["p0"], ["p1", "p2"])
    await ada.do("start", without_offline=True)
    assert names(ada) == ["Ada"]


async def test_whoever_is_let_in_gets_a_seal_unlike_the_others():
    house, ada, ben = await used_table("Ada", "Ben")
    await house.join("Ben", invited=False)
    await ada.do("admit", player=ada.table.knocking[0].id, accept=True)
    assert ada.table.seats[2].seal.field != ben.table.seats[1].seal.field
