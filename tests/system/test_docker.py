"""What can be checked of the image and the compose file without a Docker engine."""

import asyncio
import json
import os
import re
import resource
import shutil
import subprocess
import sys
from contextlib import AsyncExitStack
from ipaddress import ip_address

import httpx
import msgpack
import pytest
import yaml
from websockets.asyncio.client import connect

from tests.programs import ROOT, need
from tests.support.nginx import deployed, in_front_of, nginx
from tests.support.server import TISCHLE, Server, free_port
from tischle.config import Config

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


def services(compose, folder, dotenv):
    """As Compose reads them in a checkout with this .env, from a shell that sets nothing."""
    shutil.copy(ROOT / "docker-compose.yml", folder)
    shutil.copytree(ROOT / "deploy", folder / "deploy", dirs_exist_ok=True)
    (folder / ".env").write_text(dotenv)
    ours = re.compile(r"TISCHLE_.*|.*_PROXY", re.IGNORECASE)
    shell = {name: value for name, value in os.environ.items() if not ours.fullmatch(name)}
    command = [*compose, "--profile", "servers", "config"]
    return yaml.safe_load(subprocess.check_output(command, cwd=folder, env=shell))["services"]


def test_every_setting_in_the_env_file_reaches_the_containers(compose, tmp_path):
    names = {f"TISCHLE_{name.upper()}" for name in Config.model_fields} - image_variables().keys()
    assert names <= set(re.findall(r"^#(\w+)=", (ROOT / ".env.example").read_text(), re.M))
    names |= {"HTTPS_PROXY", "HTTP_PROXY", "ALL_PROXY", "NO_PROXY", "https_proxy", "no_proxy"}
    names.remove("TISCHLE_DOMAIN")
    given = {name: name.lower() for name in names}
    found = services(compose, tmp_path, "".join(f"{name}={given[name]}\n" for name in names))
    passed = found["tischle"]["environment"]
    assert {name: value for name, value in passed.items() if value is not None} == given
    del given["TISCHLE_DATABASE"], given["TISCHLE_TRUSTED_PROXIES"]
    assert found["server-1"]["environment"].items() > given.items()


def test_a_domain_adds_caddy_publishes_only_its_ports_and_keeps_the_volume(compose, tmp_path):
    def started(dotenv):
        # Compose 1 also prints the services of other profiles.
        found = services(compose, tmp_path, dotenv)
        return {name: it for name, it in found.items() if not it.get("profiles")}

    def published(service):
        return [int(port["published"]) for port in service.get("ports", [])]

    example = (ROOT / ".env.example").read_text()
    before = "TISCHLE_PUBLIC_URL=http://192.168.1.20:8000\n"
    plain = started(example + before)
    secure = started(example.replace("#TISCHLE_DOMAIN", "TISCHLE_DOMAIN") + before)
    assert {name: published(it) for name, it in plain.items()} == {"tischle": [8000]}
    assert {name: published(it) for name, it in secure.items()} == {
        "caddy": [80, 443],
        "tischle": [],
    }
    assert secure["tischle"]["volumes"] == plain["tischle"]["volumes"]
    assert plain["tischle"]["environment"].get("TISCHLE_TRUSTED_PROXIES") is None

    server, caddy = (secure[name]["environment"] for name in ("tischle", "caddy"))
    assert server["TISCHLE_PUBLIC_URL"] == "https://games.example.org"
    assert "172.16.0.0/12" in server["TISCHLE_TRUSTED_PROXIES"]
    assert (caddy["TISCHLE_DOMAIN"], caddy["CADDY_UPSTREAM"]) == ("games.example.org", "tischle")
    for mount in ("/deploy.*/etc/caddy", "certificates.*/data"):
        assert any(re.search(mount, str(volume)) for volume in secure["caddy"]["volumes"])


def test_the_recipe_behind_a_proxy_tells_visitors_apart_and_hides_the_metrics(compose, tmp_path):
    page = (ROOT / "docs/hosting/proxies.md").read_text()
    recipe = re.search(r"```dotenv\n(.*?)```", page, re.S)[1]
    service = services(compose, tmp_path, recipe)["tischle"]
    [published] = service["ports"]
    assert "127.0.0.1" in str(published)
    proxies = service["environment"]["TISCHLE_TRUSTED_PROXIES"]
    for gateway in ("172.18.0.1", "192.168.16.1"):
        assert any(
            ip_address(gateway) in it for it in Config(trusted_proxies=proxies).trusted_proxies
        )

    # Here 127.0.0.1 stands for the gateway, and other loopback addresses for the visitors.
    settings = {"trusted_proxies": "127.0.0.1", "no_rate_limits": False, "rate_factor": 0.01}
    port = free_port()
    with (
        Server(tmp_path, workers=0, **settings) as server,
        nginx(tmp_path, port, in_front_of(server)),
    ):

        def ask(visitor, path):
            with httpx.Client(transport=httpx.HTTPTransport(local_address=visitor)) as client:
                return client.get(f"http://127.0.0.1:{port}/games/{path}").status_code

        assert 429 in [ask("127.0.0.2", "api/tables/KXPT") for _ in range(10)]
        assert ask("127.0.0.3", "api/tables/KXPT") == 404
        assert (ask("127.0.0.3", "healthz"), ask("127.0.0.3", "metrics")) == (200, 404)


def test_the_profiles_proxy_passes_on_all_but_the_metrics(server, tmp_path):
    url = f"http://127.0.0.1:{(port := free_port())}"
    with deployed(tmp_path, port, server):
        made = httpx.post(f"{url}/api/tables", json={"game": "wuerfle"}, trust_env=False)
        assert made.json()["url"].startswith(f"{url}/")
        assert httpx.get(f"{url}/metrics", trust_env=False).status_code == 404


def test_the_proxy_and_a_server_started_with_few_files_hold_600_sockets(tmp_path):
    async def hold(codes):
        hello = msgpack.packb({"type": "hello", "protocol": 1, "token": None})
        async with AsyncExitStack() as held:
            for code in codes * 100:
                url = f"ws://127.0.0.1:{port}/api/tables/{code}/ws"
                socket = await held.enter_async_context(connect(url, proxy=None, max_queue=None))
                await socket.send(hello)
                await socket.recv()
            return server.http.get("/metrics").text

    _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most, 4096), most))
    command, port = ["sh", "-c", 'ulimit -Sn 256 && exec "$0" "$@"', TISCHLE], free_port()
    with Server(tmp_path, command, workers=0) as server, deployed(tmp_path, port, server):
        assert "tischle_sockets 600.0" in asyncio.run(hold([server.create() for _ in range(6)]))


def test_the_image_has_stages_and_a_user_that_is_not_root_and_owns_the_volume():
    assert len(STAGES) > 1
    assert int(instruction("USER")) != 0
    assert f"--uid {instruction('USER')} " in instruction("RUN")
    assert instruction("VOLUME") == image_variables()["TISCHLE_DATA"]
    assert f"-o tischle -g tischle {instruction('VOLUME')}" in instruction("RUN")


def test_the_image_gets_every_file_that_it_copies():
    sent = re.findall(r"^!(.*)", (ROOT / ".dockerignore").read_text(), re.M)
    for line in re.findall(r"^COPY (\w.*) \S+$", "".join(STAGES), re.M):
        for source in line.split():
            assert (ROOT / source).exists()
            assert source.partition("/")[0] in sent


def test_the_health_check_tells_a_running_server_from_a_stopped_one(tmp_path):
    _python, *arguments = json.loads(instruction("HEALTHCHECK").partition("CMD")[2])

    def health():
        variables = os.environ | {"TISCHLE_PORT": str(server.port)}
        return subprocess.run([sys.executable, *arguments], env=variables).returncode

    with Server(tmp_path, workers=0) as server:
        assert health() == 0
    assert health() == 1
