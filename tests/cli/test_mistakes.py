"""What a newcomer gets wrong on the command line or with curl, and what they are told."""

import os
from importlib.metadata import version

import pytest
from pydantic import ValidationError
from typer.testing import CliRunner

from tests.support.forked import ForkedServer
from tischle.api.server.run import serve
from tischle.cli import app
from tischle.config import Config
from tischle.store.base import StoreError


def test_the_command_tells_its_version():
    result = CliRunner().invoke(app, ["--version"])
    assert (result.exit_code, result.output) == (0, f"tischle {version('tischle')}\n")


@pytest.mark.parametrize(
    ("options", "variables", "named"),
    [
        (["--keep-days", "0"], {}, "--keep-days"),
        ([], {"TISCHLE_KEEP_DAYS": "0"}, "TISCHLE_KEEP_DAYS"),
        ([], {"TISCHLE_RATE_FACTOR": "lots"}, "TISCHLE_RATE_FACTOR"),
    ],
)
def test_a_bad_value_is_named_as_it_was_given(options, variables, named, tmp_path):
    place = ["--host", "127.0.0.1", "--port", "0", "--data", str(tmp_path)]
    result = CliRunner().invoke(app, ["serve", *place, *options], env=variables)
    assert result.exit_code == 1
    assert result.output.startswith(f"tischle: {named}: ")


@pytest.mark.parametrize("end", [":port", ":80000", ":0", "/#games", "/?", "/my games"])
def test_an_address_that_would_make_broken_links_is_refused(end):
    with pytest.raises(ValidationError, match="public_url"):
        Config(public_url=f"https://games.example{end}")


def test_a_tilde_that_no_shell_expanded_is_the_home_folder(monkeypatch, tmp_path):
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("TISCHLE_DATA", "~/tables")
    assert Config().data == tmp_path / "tables"


def test_a_database_that_cannot_be_written_stops_the_start(tmp_path, monkeypatch):
    (file := tmp_path / "tischle.sqlite3").touch(0o400)
    if os.geteuid() == 0:
        # Root may write any file.
        monkeypatch.setattr(os, "access", lambda path, mode: (path, mode) != (file, os.W_OK))
    with pytest.raises(StoreError, match="cannot be written"):
        serve(Config(host="127.0.0.1", port=0, data=tmp_path))


def test_the_start_warns_of_a_missing_page_and_of_another_server_on_the_same_file(tmp_path):
    with ForkedServer(tmp_path / "first", workers=0) as first:
        second = ForkedServer(tmp_path / "second", workers=0, page=tmp_path / "nowhere")
        second.data = first.data
        with second:
            assert f"Another server is using {first.data}" in second.log
            assert f"no index.html in {tmp_path / 'nowhere'}" in second.log
        first.kill()
        first.start()
    assert "Another server" not in first.log
    assert "index.html" not in first.log


def test_a_body_without_its_content_type_is_told_so(server):
    form = {"Content-Type": "application/x-www-form-urlencoded"}
    for headers in (form, {}):
        answer = server.http.post("/api/tables", content='{"game": "wuerfle"}', headers=headers)
        assert (answer.status_code, answer.json()["code"]) == (422, "malformed")
        assert "Content-Type: application/json" in answer.json()["message"]


def test_the_health_check_answers_a_head_request(server):
    assert server.http.head("/healthz").status_code == 200


def test_a_restore_as_root_leaves_the_file_to_the_servers_user(tmp_path):
    with ForkedServer(tmp_path, workers=0) as server:
        server.create()
    database, copy = server.data / "tischle.sqlite3", str(tmp_path / "copy")
    if os.geteuid() == 0:
        os.chown(database, 10001, 10001)
    owner = database.stat().st_uid
    for command in ("backup", "restore"):
        result = CliRunner().invoke(app, [command, copy, "--data", str(server.data)])
        assert result.exit_code == 0
        assert str(database) in result.output
    assert database.stat().st_uid == owner
