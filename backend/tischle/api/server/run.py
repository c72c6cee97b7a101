"""Runs the app under uvicorn, and says where to find it."""

import asyncio
import logging
import os
import socket
import sys
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path

import typer
import uvicorn

from tischle.api import qr
from tischle.api.addresses import EVERYWHERE, address_for, http_url, other_interfaces
from tischle.api.guards.headers import headers_for
from tischle.api.routes.page import NOT_BUILT
from tischle.api.server.app import create_app
from tischle.api.server.tuning import tune_process
from tischle.api.server.ws_protocol import HttpProtocol, SocketProtocol
from tischle.config import DATABASE_FILE, Config
from tischle.store.base import Store, StoreError
from tischle.store.daily_copies import DailyCopies
from tischle.store.peers import Peers
from tischle.store.sqlite import SqliteStore
from tischle.table.bots.pool import Masters

MAX_FRAME_BYTES = 16 * 1024
# A phone that locks often sends no close, so only pings show that it has gone.
PING_SECONDS = 5.0

log = logging.getLogger(__name__)


class _Server(uvicorn.Server):
    def __init__(
        self, options: uvicorn.Config, welcome: str, masters: Masters, copies: DailyCopies | None
    ) -> None:
        super().__init__(options)
        self._copies = copies
        self._masters = masters
        self._welcome = welcome

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        if self._copies:
            await self._copies.start()
        await super().startup(sockets)
        if self.started:
            tune_process()
            typer.echo(self._welcome)
            log.info("The server has started.")

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        # A review may wait for a cold worker for longer than uvicorn waits for its request.
        await self._masters.close()
        if self._copies:
            await self._copies.stop()
        await super().shutdown(sockets)


def welcome(config: Config) -> str:
    host = "localhost" if config.host in EVERYWHERE else config.host
    address = address_for(config, http_url(host, config.port))
    lines = [qr.as_text(f"{address.url}/", sys.stdout.encoding), f"Tischle is at {address.url}/"]
    if others := other_interfaces(config):
        lines.append("If phones cannot open that, give --public-url one of these:")
        lines += [f"  {http_url(str(it.address), config.port)}/ ({it.name})" for it in others]
    if address.local_only:
        lines.append("Other devices cannot open this link. Set --public-url to one that they can.")
    if not (config.page / "index.html").is_file():
        lines.append(f"There is no index.html in {config.page}. {NOT_BUILT}")
    place = "PostgreSQL" if config.database else config.data.absolute()
    lines.append(f"Tables are kept in {place}. Stop with Ctrl-C.")
    return "\n".join(lines)


def _warn_if_shared(folder: Path) -> None:
    """Takes a lock that lasts as long as the process, to notice another server's."""
    if sys.platform == "win32":
        return
    import fcntl

    # Some file systems have no locks, which is no reason not to serve.
    with suppress(OSError):
        try:
            fcntl.flock(os.open(folder, os.O_RDONLY), fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            log.warning(
                "Another server is using %s, and players on one will not see the moves made on "
                "the other. Stop it, choose another --data, or share tables with --database.",
                folder,
            )


def _store(config: Config) -> tuple[Store, Peers | None]:
    if config.database is None:
        file = config.data / DATABASE_FILE
        # SQLite would open it for reading without a word, and then refuse every move.
        if os.path.exists(file) and not os.access(file, os.W_OK):
            raise StoreError(f"{file} cannot be written by this user.")
        return SqliteStore(file), None
    if sys.platform == "win32":
        # There psycopg needs the selector loop, and the workers' pipes need the proactor.
        raise StoreError("On Windows the server cannot use PostgreSQL. Run it in WSL or Docker.")
    # Imported here, so that a server on SQLite pays nothing for the driver.
    from tischle.store.postgres.store import PostgresStore

    store = PostgresStore(config.database)
    return store, store.peers


def _listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    both = host == "::" and socket.has_dualstack_ipv6()
    return socket.create_server((host, port), family=family, dualstack_ipv6=both)


def _proxies(config: Config) -> list[str]:
    """A socket for both families sees an IPv4 proxy at its address within IPv6."""
    networks = config.trusted_proxies
    mapped = [
        f"::ffff:{it.network_address}/{96 + it.prefixlen}" for it in networks if it.version == 4
    ]
    return [*map(str, networks), *mapped]


def serve(config: Config, findings: Callable[[Config], Iterable[object]] = lambda _: ()) -> None:
    """Prints the findings once the store is open.

    Raises OSError if the port cannot be had, or else StoreError or SettingError.
    """
    with _listen(config.host, config.port) as listener:
        config = config.model_copy(update={"port": listener.getsockname()[1]})
        store, peers = _store(config)
        app = create_app(config, store, peers)
        options = uvicorn.Config(
            app,
            log_level="warning",
            log_config=None,
            access_log=False,
            # Set here, they are on every answer, also on those that the app never sees.
            headers=list(headers_for(config.frame_ancestors).items()),
            server_header=False,
            forwarded_allow_ips=_proxies(config),
            http=HttpProtocol,
            ws=SocketProtocol,
            ws_max_size=MAX_FRAME_BYTES,
            ws_per_message_deflate=False,
            ws_ping_interval=PING_SECONDS,
            ws_ping_timeout=3 * PING_SECONDS,
            timeout_graceful_shutdown=5,
        )

        async def run() -> None:
            copies = None
            if config.database is None:
                copies = DailyCopies(
                    config.data / DATABASE_FILE, config.backup_days, config.backup_megabytes * 10**6
                )
                copies.before_upgrade()
            await store.open()
            if config.database is None:
                _warn_if_shared(config.data)
            text = "\n".join([*map(str, findings(config)), welcome(config)])
            await _Server(options, text, app.state.masters, copies).serve([listener])

        with asyncio.Runner(loop_factory=options.get_loop_factory()) as runner:
            runner.run(run())
