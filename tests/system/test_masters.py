"""Hints, masters and reviews through a real server, which has no physics workers here."""

import psutil
import pytest

from tests.support.client import Client
from tests.support.server import Server


def maps(process):
    return " ".join(region.path for region in process.memory_maps())


@pytest.mark.timeout(600)
def test_workers_start_on_demand_hint_and_review_and_die_with_the_server(tmp_path):
    with Server(tmp_path, workers=0) as server:
        main, code = psutil.Process(server.process.pid), server.create("stichle")
        with Client.join(server, code, "Host") as host, Client(server, code) as watcher:
            assert main.children() == []
            host.command("configure", settings={"hints": True, "bot_rank": "master"})
            host.command("start")
            state = host.until(lambda state: state["turn"])
            review = f"/matches/{state['table']['match_id']}/review"
            early = server.get(code, review)
            assert (early.status_code, early.json()["reason"]) == (404, "no_review")

            hint = host.command("hint", turn=state["turn"])
            assert hint["move"] in state["match"]["legal"]
            assert host.command("hint", turn=state["turn"])["move"] == hint["move"]
            assert host.command("hint", turn="old")["code"] == "stale"
            assert watcher.command("hint", turn=state["turn"])["code"] == "forbidden"
            assert "hint" not in {message["type"] for message in watcher.received}
            assert host.move(**hint["move"])["type"] == "ack"

            [worker] = main.children()
            host.command("end")
            # Until the kernel is compiled.
            while (answer := server.get(code, review, timeout=120)).status_code == 503:
                pass
            assert answer.status_code == 200
            host.command("rematch")
            turn = host.until(lambda state: state["turn"])["turn"]
            assert server.get(code, review).content == answer.content

            [reviewer] = set(main.children()) - {worker}
            assert "numba" in maps(reviewer)
            assert "numba" in maps(worker)
            assert "numba" not in maps(main)
            worker.suspend()
            host.send({"type": "hint", "id": "first", "turn": turn})
            assert host.command("hint", turn=turn)["reason"] == "hint_under_way"
            late = host.answer()
            assert (late["id"], late["rank"]) == ("first", "journeyman")
            counted = 'tischle_master_requests_total{answered_by="journeyman",kind="%s"} 0.0'
            metrics = server.http.get("/metrics").text
            assert (counted % "move" in metrics, counted % "hint" in metrics) == (True, False)
        server.kill()
        while worker.is_running() and worker.status() != psutil.STATUS_ZOMBIE:
            psutil.wait_procs([worker], timeout=0.05)
    assert "Traceback" not in server.log
