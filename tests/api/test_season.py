"""The season's routes, and the documented `curl` line."""

import csv
import json
import os
import re
import subprocess
from pathlib import Path

from tests.programs import ROOT, need
from tests.support.client import Client


def test_the_curl_line_gives_the_same_table_every_day(server):
    page = (ROOT / "docs/api/seasons.md").read_text()
    [line] = re.findall(r"```sh\n(curl .*?)```", page, re.DOTALL)
    path = os.pathsep.join([str(Path(need("curl")).parent), os.defpath])

    def run():
        # No other variable, so that no proxy stands between curl and the test's server.
        variables = {"PATH": path, "TISCHLE": server.url, "KEY": "k7v2q9x4m1c8"}
        return json.loads(subprocess.check_output(["sh", "-c", line], env=variables))

    links = run()
    assert links["url"] == f"{server.url}/{links['code']}#invite={links['invite']}"
    with Client.join(server, links["code"], "Ada") as ada:
        assert ada.command("switch_game", game="stichle")["type"] == "ack"
        assert run() == links
        assert ada.command("delete_table")["type"] == "ack"
    assert server.table(run()["code"])["seats"] == []


def test_past_matches_come_in_pages_and_as_csv_and_a_running_one_stays_shut(server):
    code = server.create()

    def get(path, **query):
        return server.get(code, f"/{path}", params=query)

    assert get("season").json()["players"] == []
    with Client.join(server, code, "=Jürgen") as host:
        host.command("start")
        for _ in range(2):
            host.command("end")
            host.command("rematch")
        assert get(f"matches/{host.state['table']['match_id']}").status_code == 404
        host.command("finish_after_round")
        host.move(kind="throw")
        option = host.state["match"]["options"][0]
        host.move(kind="write", column=option["column"], box=option["box"])
    [player] = get("season").json()["players"]
    assert (player["name"], player["matches"], player["wins"]) == ("=Jürgen", 1, 0)
    first = get("matches", limit=2).json()
    second = get("matches", limit=2, before=first["next"]).json()
    listed = first["matches"] + second["matches"]
    assert [(m["number"], m["counts"]) for m in listed] == [(3, True), (2, False), (1, False)]
    assert second["next"] is None
    assert get(f"matches/{listed[0]['id']}").json()["match"]["totals"] == [option["points"]]
    for name in ("season.csv", "matches.csv"):
        answer = get(name, lang="de")
        assert ";'=Jürgen;" in answer.text
        assert answer.headers["content-disposition"].startswith("attachment")
    assert [get("season", season=n).status_code for n in (0, 1, 2)] == [422, 200, 404]


def test_a_persons_mistakes_are_told_to_them_alone(server):
    code = server.create(turns="together")
    with Client.join(server, code, "Ada") as ada, Client.join(server, code, "Ben") as ben:
        ada.command("start")
        ada.command("finish_after_round")
        for player in (ada, ben):
            player.command(
                "rename", name=player.state["table"]["seats"][player.state["you"]]["name"]
            )
            player.move(kind="throw")
            worst = min(player.state["match"]["options"], key=lambda option: option["points"])
            player.move(kind="write", column=worst["column"], box=worst["box"])

    for token, own in ((ada.token, ["Ada"]), (ben.token, ["Ben"]), (server.invite(code), [])):
        headers = {"Authorization": f"Bearer {token}"}
        [game] = server.http.get(f"/api/tables/{code}/season", headers=headers).json()["games"]
        told = {p["name"]: p["dice"]["mistakes"] for p in game["players"]}
        assert [name for name in told if told[name] is not None] == own
        assert game["dice"]["mistakes"] is None
        file = server.http.get(f"/api/tables/{code}/season.csv", headers=headers).text
        in_file = {
            r["Player"]: r["Mistakes"] for r in csv.DictReader(file.splitlines()) if r["Mistakes"]
        }
        assert in_file == {name: str(-told[name]) for name in own}
