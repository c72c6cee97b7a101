"""`tischle tables` and `restore --table`, on both stores and beside a server with people on it."""

import gzip
import json
import sqlite3
import time
from contextlib import closing

import pytest
from typer.testing import CliRunner

from tests.cli.test_backup import refused, tischle
from tests.programs import ROOT
from tests.support.client import Client
from tests.support.forked import ForkedServer
from tests.table.storage.test_old_tables import TABLES
from tischle.cli import app
from tischle.store.layout import CACHES, OTHERS, PER_TABLE
from tischle.store.sqlite import connect


@pytest.fixture(scope="module", params=["sqlite", "postgres"])
def server(request, tmp_path_factory):
    shared = request.param == "postgres"
    settings = {"database": request.getfixturevalue("postgres").new_database()} if shared else {}
    with ForkedServer(tmp_path_factory.mktemp("operated"), workers=0, **settings) as running:
        running.store = ["--data", running.data]
        running.store += ["--database", settings["database"]] if shared else []
        yield running
    assert "Traceback" not in running.log, running.log


def done(server, *words):
    result = tischle(*words, *server.store)
    assert result.exit_code == 0, result.output
    return result.stdout


def listed(server):
    return {it["code"]: it for it in json.loads(done(server, "tables", "list", "--json"))}


def play(host, start="start"):
    assert host.command(start)["type"] == "ack"
    host.move(kind="throw")
    assert host.command("end")["type"] == "ack"


def matches(server, code):
    return server.get(code, "/matches").json()["matches"]


def test_tables_are_listed_without_names_and_shown_without_secrets(server):
    code, empty = server.create(), server.create("stichle")
    with Client.join(server, code, "Ada") as ada:
        server.join(code, "Ben")
        ada.command("add_bot")
        play(ada)
    tables = listed(server)
    assert tables[code].pop("last_used") == pytest.approx(time.time(), abs=600)
    assert tables[code] == {"code": code, "game": "wuerfle", "players": 2, "matches": 1}
    assert (tables[empty]["players"], tables[empty]["matches"]) == (0, 0)
    plain = done(server, "tables", "list")
    assert [code, "wuerfle", "2", "1"] in [line.split()[:4] for line in plain.splitlines()]
    assert "Ada" not in plain
    shown = done(server, "tables", "show", code.lower())
    assert "Ada, Ben" in shown
    assert ada.token not in shown


def test_a_new_owners_link_works_at_once_and_ends_the_one_before(server):
    code = server.create()
    with Client.join(server, code, "Ada"), Client.join(server, code, "Ben") as ben:
        old, new = (done(server, "tables", "owner-link", code).split("#owner=")[1] for _ in "ab")
        assert ben.command("claim_owner", key=old.strip())["code"] == "forbidden"
        assert ben.command("claim_owner", key=new.strip())["type"] == "ack"
        assert ben.state["table"]["owner_id"] == ben.state["me"]


def test_a_deleted_table_is_gone_at_once_and_its_people_are_told(server):
    code, other = server.create(), server.create()
    with Client.join(server, code, "Ada") as ada, Client.join(server, other, "Ben") as ben:
        play(ada)
        asked = CliRunner().invoke(app, ["tables", "delete", code, *map(str, server.store)], "n\n")
        assert asked.exit_code == 1
        assert server.table(code)["code"] == code

        done(server, "tables", "delete", code, "--yes")
        assert ada.answer()["reason"] == "table_deleted"
        assert server.table(code)["code"] == "not_found"
        assert code not in listed(server)
        assert ben.command("start")["type"] == "ack"
    with Client.join(server, other, "Cem"):
        done(server, "tables", "delete", other, "--yes")
        assert server.table(other)["code"] == "not_found"
    assert "no table" in refused("tables", "delete", code, "--yes", *server.store)


def test_one_table_is_restored_under_its_players_and_the_others_stay(server, tmp_path):
    code, other, backup = server.create(), server.create(), tmp_path / "backup"
    with Client.join(server, code, "Ada") as ada, Client.join(server, other, "Ben") as ben:
        play(ada)
        ada.command("rematch")
        ada.move(kind="throw")
        then, first = ada.state, matches(server, code)
        done(server, "backup", backup)
        ada.command("end")
        play(ada, "rematch")
        play(ben)
        assert len(matches(server, code)) == 3
        seq, bens = ada.state["seq"], ben.state

        said = done(server, "restore", backup, "--table", code.lower())
        now = ada.until(lambda state: state["seq"] > seq)
        assert (now["match"]["dice"], now["me"]) == (then["match"]["dice"], then["me"])
        assert matches(server, code) == first
        assert ben.catch_up()["seq"] == bens["seq"]
        assert len(matches(server, other)) == 1
        assert ada.move(kind="throw")["type"] == ada.command("end")["type"] == "ack"

        # What was replaced is a backup too, so the restore can be taken back.
        done(server, "restore", said.split(" is now in ")[1].rstrip(".\n"), "--table", code)
        assert len(matches(server, code)) == 3


def test_after_a_restore_no_id_is_used_again_and_no_answer_is_an_old_one(server, tmp_path):
    def play_with(guest):
        """The ids that one more match gives out."""
        with Client.join(server, code, guest) as other:
            assert ada.command("to_lobby")["type"] == ada.command("start")["type"] == "ack"
            ids = {ada.state["turn"], ada.state["table"]["match_id"], other.state["me"]}
            assert ada.command("end")["type"] == "ack"
        return ids

    code = server.create()
    with Client.join(server, code, "Ada") as ada:
        ben = Client.join(server, code, "Ben")
        play(ada)
        done(server, "backup", tmp_path / "backup")
        discarded = play_with("Cem")
        review = f"/matches/{matches(server, code)[0]['id']}/review"
        assert ada.command("forget", player=ben.state["me"])["type"] == "ack"
        ben.close()
        assert (len(matches(server, code)), server.get(code, review).status_code) == (2, 200)
        seq = ada.state["seq"]
        done(server, "restore", tmp_path / "backup", "--table", code)
        ada.until(lambda state: state["seq"] > seq)

        assert not discarded & play_with("Dora")
        assert server.get(code, review).status_code == 404
        latest, first = ({it["name"] for it in match["seats"]} for match in matches(server, code))
        assert (first, "Dora" in latest) == ({"Ada", "?"}, True)
        assert "Stop the server" in refused("restore", tmp_path / "backup", *server.store)


def test_a_deleted_table_comes_back_with_its_tokens(server, tmp_path):
    code = server.create()
    with Client.join(server, code, "Ada") as ada:
        play(ada)
        before = matches(server, code)
        done(server, "backup", tmp_path / "backup")
        ada.command("delete_table")
    done(server, "restore", tmp_path / "backup", "--table", code)
    with Client(server, code, ada.token) as again:
        assert again.state["me"] == ada.state["me"]
    assert matches(server, code) == before


def test_a_table_comes_out_of_a_backup_of_the_release(server, tmp_path):
    backup = tmp_path / "backup"
    stored = gzip.decompress((ROOT / "tests/fixtures/schema-3.sqlite3.gz").read_bytes())
    backup.write_bytes(stored)
    with closing(sqlite3.connect(backup)) as db:
        code, played = db.execute(
            "SELECT code, count(*) FROM tables JOIN matches ON table_id = tables.id"
            " GROUP BY code ORDER BY 2 DESC"
        ).fetchone()
    done(server, "restore", backup, "--table", code)
    [old] = [it for it in TABLES if (it["schema"], it["code"]) == ("schema-3", code)]
    with Client(server, code, old["tokens"][0]) as ada:
        assert ada.state["table"]["finished_matches"] == listed(server)[code]["matches"] == played
    assert backup.read_bytes() == stored


def test_a_restore_that_cannot_be_made_says_why_and_changes_nothing(server, tmp_path):
    code, backup = server.create(), tmp_path / "backup"
    done(server, "backup", backup)
    later = server.create()
    before = listed(server)
    (tmp_path / "text").write_text("no database")

    def why(file, table):
        return refused("restore", file, "--table", table, *server.store)

    assert f"has no table {later}" in why(backup, later)
    assert "no table's code" in why(backup, "A")
    assert "no database at" in why(tmp_path / "missing", code)
    assert "not a database" in why(tmp_path / "text", code)
    with closing(sqlite3.connect(backup)) as db, db:
        db.execute("UPDATE tables SET code = ? WHERE code = ?", (later, code))
    assert "Another table has the code" in why(backup, later)
    assert listed(server) == before


def test_a_wrong_folder_is_no_empty_server_and_a_damaged_table_is_still_listed(tmp_path):
    assert "no database at" in refused("tables", "list", "--data", tmp_path)
    assert not any(tmp_path.iterdir())
    with closing(connect(tmp_path / "tischle.sqlite3")) as db:
        db.execute("INSERT INTO tables VALUES ('id', 'BCDF', NULL, 1, 0, x'00', 0)")
    assert "BCDF" in tischle("tables", "list", "--data", tmp_path).stdout
    assert "Problem" in tischle("tables", "show", "BCDF", "--data", tmp_path).stdout
    assert tischle("tables", "delete", "BCDF", "--yes", "--data", tmp_path).exit_code == 0


def test_whatever_copies_a_table_knows_all_that_is_kept_of_it(tmp_path):
    with closing(connect(tmp_path / "file")) as db:
        names = db.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall()
        kept = {
            name: {column[1] for column in db.execute(f"PRAGMA table_info({name})")}
            for (name,) in names
            if name not in CACHES + OTHERS
        }
    assert kept == {name: set(columns.split(", ")) for name, columns in PER_TABLE.items()}
