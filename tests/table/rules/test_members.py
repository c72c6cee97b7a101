"""Members, their devices, the owner and the door."""

import logging

import pytest

from tests.table.daily import another_device, arrive, lobby_of, next_day, short_match, watchers
from tests.table.harness import House, names
from tests.table.stored import house_at
from tischle.refusal import RefusedError
from tischle.table.model import codes
from tischle.table.rules.door import KNOCK_WAITS, MOST_KNOCKS
from tischle.table.rules.members import AWAY_AFTER, MOST_ABSENT

pytestmark = pytest.mark.anyio


async def rows(house, seat):
    season = await house.tables.archive.season(seat.room.table, None)
    return {player.name: (player.matches, player.wins) for player in season.players}


async def test_who_leaves_for_today_frees_the_seat_and_the_role_and_gets_both_back():
    house, ada, ben = await lobby_of("wuerfle", "Ada", "Ben")
    await ada.do("leave_for_today")
    await house.wait(1)
    assert (names(ben), ben.table.host_id) == (["Ben"], ben.state.me)
    await ada.drop()
    back = await arrive(house, ada)
    assert (names(ben), ben.table.host_id) == (["Ben", "Ada"], back.state.me)


async def test_each_device_is_the_same_person_until_it_is_signed_out():
    house, ada, _ = await lobby_of("stichle", "Ada", "Ben")
    laptop = await another_device(house, ada)
    await laptop.do("start")
    assert laptop.state.match == ada.state.match
    first, _ = ada.room.table.devices_of("p0")
    assert (await ada.ask("sign_out", device=first.id)).reason == "no_device"
    await laptop.do("sign_out", device=first.id)
    assert (ada.state.me, ada.state.token_lost, ada.state.match.hand) == (None, "signed_out", [])
    assert laptop.table.seats[0].online


async def test_a_namesake_is_asked_and_let_in_only_by_that_member_or_the_owner():
    house, owner, host, ben = await lobby_of("wuerfle", "Ada", "Host", "Ben")
    await owner.do("pass_host", player=host.state.me)
    with pytest.raises(RefusedError, match="has that name"):
        await house.join("BEN", if_known="ask")
    for by in (ben, owner):
        device = await house.join("ben", if_known="claim")
        assert (device.state.outside, device.table.seats) == ("knocking", [])
        [claim] = host.table.claiming
        assert (await host.ask("admit", player=claim.id, accept=True)).reason == "not_your_claim"
        await by.do("admit", player=claim.id, accept=True)
        assert device.state.me == ben.state.me


async def test_who_left_a_match_for_good_can_be_let_back_into_their_seat():
    house, ada, ben = await lobby_of("wuerfle", "Ada", "Ben")
    await ada.do("start")
    await ben.do("leave")
    again = await house.join("Ben", if_known="claim")
    await ada.do("admit", player=ada.table.claiming[0].id, accept=True)
    assert (again.state.you, again.table.seats[1].bot) == (1, False)


async def test_a_wrong_pick_in_giving_a_seat_back_erases_nobody():
    house, ada, ben, cem = await lobby_of("wuerfle", "Ada", "Ben", "Cem")
    was = cem.state.me
    await ada.do("give_seat", player=ben.state.me, to=was)
    again = await house.join("Cem", if_known="claim")
    await ada.do("admit", player=ada.table.claiming[0].id, accept=True)
    assert again.state.me == was


async def test_knocks_are_limited_get_old_and_leave_every_turn_alone():
    house, ada = await lobby_of("wuerfle", "Ada")
    await ada.do("set_door", door="knock")
    await ada.do("start")
    turn = ada.state.turn
    first, *_ = [await house.join(f"K{n}") for n in range(MOST_KNOCKS)]
    with pytest.raises(RefusedError, match="Too many are waiting"):
        await house.join("One more")
    await house.wait(KNOCK_WAITS)
    assert (ada.state.turn, ada.table.knocking, first.state.token_lost) == (turn, [], "unanswered")
    assert "Ada" not in "".join(state.model_dump_json() for state in first.states)


async def test_opening_the_door_lets_in_all_but_a_device_that_was_removed():
    house, ada, ben = await lobby_of("wuerfle", "Ada", "Ben")
    await ada.do("remove", player=ben.state.me)
    await ada.do("set_door", door="knock")
    again = await house.join("Not Ben", former_tokens=frozenset([ben.token_hash]))
    cem = await house.join("Cem")
    await ada.do("set_door", door="open")
    assert (again.state.outside, cem.state.you) == ("knocking", 1)
    await ada.do("admit", player=ada.table.knocking[0].id, accept=False)
    third = await house.join("Nor this", former_tokens=frozenset([again.token_hash]))
    assert third.state.outside == "knocking"


async def test_the_owners_link_works_until_the_table_is_handed_on():
    house = await House().create()
    key = house.owner_key
    early, ada = await house.join("Early"), await house.join("Ada")
    assert (await ada.ask("claim_owner", key="guess")).reason == "wrong_owner_link"
    await ada.do("claim_owner", key=key)
    await house.wait(0)
    assert ada.table.owner_id == ada.table.host_id == ada.state.me
    await ada.do("pass_owner", player=early.state.me)
    assert (await ada.ask("claim_owner", key=key)).reason == "wrong_owner_link"
    await early.do("leave")
    assert ada.table.owner_id == ada.state.me


async def test_someone_who_cleared_the_browser_among_bots_soon_hosts_again():
    house, ada = await lobby_of("stichle", "Ada")
    await ada.do("start")
    await ada.drop()
    again = await house.join("Ada")
    await house.wait(16)
    assert (await again.ask("give_seat", player="p0", to=again.state.me)).code == "forbidden"
    await again.do("end")


async def test_a_month_away_takes_a_member_off_the_table_and_they_come_back_whole():
    house, ada, ben, cem = await lobby_of("wuerfle", "Ada", "Ben", "Cem")
    await cem.do("rename", name="Cemal")
    before = cem.table.seats[2]
    house = await next_day(house, ada, ben, cem)
    house.clock.time += AWAY_AFTER
    ada = await arrive(house, ada)
    await ada.do("add_bot")
    assert "Cemal" not in ada.state.model_dump_json()
    back = await arrive(house, cem)
    now = back.table.seats[back.state.you]
    assert (now.id, now.name, now.seal) == (before.id, "Cemal", before.seal)


async def test_a_thousand_guests_leave_the_document_as_small_as_a_hundred():
    house, ada = await lobby_of("wuerfle", "Ada")
    await ada.do("start")
    await ada.drop()
    sizes, tokens = [], []
    async with house.tables.open(house.code):
        for day in range(50):
            tokens += [await house.token_for(f"Guest {day:02}{n:02}") for n in range(20)]
            house.clock.time += 86_400
            sizes.append(len(house.store.rows[house.code].document))
    assert sizes[-1] < 1.02 * sizes[5]
    guest = await house.connect(tokens[3])
    assert "Guest 0003" in watchers(guest)
    assert len(guest.table.watchers) <= MOST_ABSENT + 2


async def test_a_merge_joins_rows_and_devices_and_counts_a_shared_match_once(tmp_path):
    async with house_at(tmp_path / "tables.sqlite3") as house:
        await house.create()
        ada, phone, laptop = [await house.join(name) for name in ("Ada", "Ben", "Benny")]
        await short_match(house, ada, phone, laptop)
        await phone.do("sit_out")
        await short_match(house, ada, laptop)
        before, pair = await rows(house, ada), (laptop.state.me, phone.state.me)
        preview = await house.tables.archive.merge_preview(ada.room.table, *pair)
        await ada.do("merge", player=pair[0], into=pair[1])
        merged = (preview.merged.matches, preview.merged.wins)
        assert await rows(house, ada) == {"Ada": before["Ada"], "Ben": merged}
        assert (merged[0], preview.shared) == (2, 1)
        assert (laptop.state.me, laptop.state.you) == (phone.state.me, phone.state.you) == ("p1", 1)


@pytest.mark.parametrize("how", ["in a match", "after leaving"])
async def test_forgetting_leaves_no_byte_of_a_name_and_all_other_results(tmp_path, caplog, how):
    caplog.set_level(logging.INFO)
    async with house_at(tmp_path / "tables.sqlite3") as house:
        await house.create()
        ada, gone = await house.join("Ada"), await house.join("Quirinus")
        await short_match(house, ada, gone)
        await gone.do("rename", name="Xaverius")
        await short_match(house, ada, gone)
        before = await rows(house, ada)
        if how == "in a match":
            await ada.do("start")
        else:
            await gone.do("leave")
        await ada.do("forget", player="p1")
        assert await rows(house, ada) == {"Ada": before["Ada"], "?": before["Xaverius"]}
        assert gone.state.me is None
    left = b"".join(file.read_bytes() for file in tmp_path.iterdir()).decode(errors="replace")
    for name in ("Quirinus", "Xaverius"):
        assert name not in left + caplog.text + ada.state.model_dump_json()
    assert "forgot p1" in caplog.text


async def test_the_log_tells_who_did_what_by_id_alone(caplog):
    caplog.set_level(logging.INFO)
    _, ada, ben, cem = await lobby_of("wuerfle", "Ada", "Ben", "Cem")
    await ada.do("remove", player=cem.state.me)
    await ada.do("pass_owner", player=ben.state.me)
    secrets = ["Ada", "Ben", "Cem", ada.token, codes.digest(ada.token), ada.room.table.id]
    await ben.do("delete_table")
    for line in ("was created", "p2 removed", "owner from p0 to p1", "deleted by its owner p1"):
        assert line in caplog.text
    assert [secret for secret in secrets if secret in caplog.text] == []
