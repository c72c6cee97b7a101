"""What can be checked of the image and the compose file without a Docker engine."""

import json
import os
import re
import shutil
import subprocess
import sys

import httpx
import pytest

from tests.programs import ROOT, need
from tests.support.nginx import nginx
from tests.support.server import Server, free_port

STAGES = re.split(r"^FROM ", (ROOT / "Dockerfile").read_text().replace("\\\n", ""), flags=re.M)[1:]


def instruction(name):
    """The arguments of the final stage's only instruction of this name."""
    [arguments] = re.findall(rf"^{name} (.*)", STAGES[-1], flags=re.M)
    return arguments


def image_variables():
    return dict(pair.split("=") for pair in instruction("ENV").split())


@pytest.fixture(scope="module")
def compose():
    if shutil.which("docker") and "TISCHLE_DOCKER_COMPOSE" not in os.environ:
        plugin = subprocess.run(["docker", "compose", "version"], capture_output=True)
        if plugin.returncode == 0:
            return ["docker", "compose"]
    return [need("docker-compose")]


def test_the_compose_file_is_valid_and_agrees_with_the_image(compose):
    settings = {"TISCHLE_PUBLIC_URL": "http://games.example:9000", "TISCHLE_PORT": "9000"}
    done = subprocess.run(
        [*compose, "config"], cwd=ROOT, env=os.environ | settings, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stderr
    port, data = image_variables()["TISCHLE_PORT"], image_variables()["TISCHLE_DATA"]
    assert "TISCHLE_PUBLIC_URL: http://games.example:9000" in done.stdout
    assert re.search(r'published: "?9000\b', done.stdout)
    assert f"target: {port}\n" in done.stdout
    # Compose 1 prints a volume in its short form, later versions in the long one.
    assert re.search(rf"- data:{data}:rw|source: data\s+target: {data}\n", done.stdout)


def test_the_servers_profile_has_two_servers_on_one_database_behind_the_proxy(compose):
    def config(*options):
        variables = os.environ | {"TISCHLE_DATABASE_PASSWORD": "sesame"}
        command = [*compose, "--profile", "servers", "config", *options]
        return subprocess.check_output(command, cwd=ROOT, env=variables, text=True)

    whole, proxy = config(), (ROOT / "deploy/nginx.conf").read_text()
    port = image_variables()["TISCHLE_PORT"]
    servers = re.findall(rf"server (\S+):{port}", proxy)
    assert len(servers) == 2
    assert {"postgres", "proxy", *servers} <= set(re.findall(r"^  (\S+):$", whole, flags=re.M))
    assert whole.count("TISCHLE_DATABASE: postgresql://tischle@postgres/tischle\n") == 2
    assert whole.count("PGPASSWORD: sesame\n") == 2
    assert "POSTGRES_PASSWORD: sesame\n" in whole
    assert f"target: {re.search(r'listen ([0-9]+)', proxy)[1]}\n" in whole


def test_the_profiles_proxy_passes_on_all_but_the_metrics(server, tmp_path):
    port, block = free_port(), (ROOT / "deploy/nginx.conf").read_text()
    block = re.sub(r"server-\d:8000", f"127.0.0.1:{server.port}", block)
    above, inside = block.split("server {\n    listen 8080;")
    url = f"http://127.0.0.1:{port}"
    # The frame opens a `server` and closes one, so the last brace of the file's head is left to it.
    with nginx(tmp_path, port, inside + above.rstrip().removesuffix("}")):
        made = httpx.post(f"{url}/api/tables", json={"game": "wuerfle"}, trust_env=False)
        assert made.json()["url"].startswith(f"{url}/")
        assert httpx.get(f"{url}/metrics", trust_env=False).status_code == 404


def test_the_image_has_stages_and_a_user_that_is_not_root_and_owns_the_volume():
    assert len(STAGES) > 1
    assert int(instruction("USER")) != 0
    assert f"--uid {instruction('USER')} " in instruction("RUN")
    assert instruction("VOLUME") == image_variables()["TISCHLE_DATA"]
    assert f"-o tischle -g tischle {instruction('VOLUME')}" in instruction("RUN")


def test_the_health_check_tells_a_running_server_from_a_stopped_one(tmp_path):
    _python, *arguments = json.loads(instruction("HEALTHCHECK").partition("CMD")[2])

    def health():
        variables = os.environ | {"TISCHLE_PORT": str(server.port)}
        return subprocess.run([sys.executable, *arguments], env=variables).returncode

    with Server(tmp_path, workers=0) as server:
        assert health() == 0
    assert health() == 1
