"""Posts and previews from a real server."""

import os
import subprocess

from tests.support.chat import SECRET_PATH, mock_chat
from tests.support.client import Client
from tests.support.forked import ForkedServer, eventually
from tests.support.server import TISCHLE


def test_a_result_that_was_not_delivered_before_a_kill_is_after_it(tmp_path):
    with (
        mock_chat() as chat,
        ForkedServer(tmp_path, workers=0, webhook_hosts="127.0.0.1") as server,
    ):
        code = server.create()
        chat.answers += [(503, {"Retry-After": "1"})] * 99
        with Client.join(server, code, "Ada") as ada:
            ada.command("set_webhook", url=chat.url, format="json")
            for command in ("start", "end"):
                ada.command(command)
            server.kill()
        chat.answers.clear()
        server.start()

        def status():
            headers = {"Authorization": f"Bearer {ada.token}"}
            return server.http.get(f"/api/tables/{code}/webhook", headers=headers)

        eventually(lambda: not status().json()["waiting"])
        assert (status().json()["failure"], chat.received[-1].json["code"]) == (None, code)
        assert SECRET_PATH not in server.log + status().text

        with Client(server, code, ada.token) as ada:
            ada.command("set_webhook", url=chat.url, format="discord")
            ada.command("test_webhook")
        eventually(lambda: status().json()["tried_at"])
        assert status().json()["without_link"]
        assert "url" not in chat.received[-1].json["embeds"][0]


def test_a_server_that_cannot_use_a_setting_for_posts_names_it(tmp_path):
    settings = {"TISCHLE_WEBHOOK_HOSTS": "127.0.0.1", "SSL_CERT_FILE": str(tmp_path / "none")}
    command = [TISCHLE, "serve", "--host", "127.0.0.1", "--port", "0", "--data", tmp_path]
    done = subprocess.run(command, env=os.environ | settings, capture_output=True, text=True)
    assert done.returncode == 1
    assert done.stderr.splitlines()[-1].startswith("tischle: SSL_CERT_FILE")


def test_a_link_shows_the_tables_name_as_text_and_a_picture(server):
    code = server.create("stichle")
    with Client.join(server, code, "Ada") as ada:
        ada.command("name_table", name='"><b>Ours')
        ada.command("set_language", language="de")
    page = server.http.get(f"/{code.lower()}", headers={"Host": "table.test"}).text
    assert '<meta property="og:title" content="&quot;&gt;&lt;b&gt;Ours">' in page
    assert "Spiel Stichle mit uns" in page
    assert '<meta property="og:image" content="http://table.test/preview.png">' in page
    assert server.http.get("/preview.png").headers["Content-Type"] == "image/png"
