"""The server, put together."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib.metadata import version
from typing import Literal

from fastapi import FastAPI

from tischle.api.addresses import page_url
from tischle.api.errors import documented, handle_errors
from tischle.api.guards.body_limits import BodyLimits
from tischle.api.guards.headers import NoCaching
from tischle.api.guards.limits import CountRequests, Limits
from tischle.api.guards.origins import SocketOrigins, allow_origins
from tischle.api.metrics import CountedMasters, TimedThrower, serve_metrics
from tischle.api.routes.about import about_routes
from tischle.api.routes.calculators import calculator_routes
from tischle.api.routes.forwarding import forwarding_routes
from tischle.api.routes.members import member_routes
from tischle.api.routes.page import Page
from tischle.api.routes.preview import Previews
from tischle.api.routes.season import season_routes
from tischle.api.routes.tables import table_routes
from tischle.api.routes.today import today_routes
from tischle.api.routes.transfers import transfer_routes
from tischle.api.routes.webhook import webhook_routes
from tischle.api.ws.handler import TableSockets
from tischle.api.ws.routing import RouteSockets
from tischle.config import DATABASE_FILE, Config
from tischle.model import Model
from tischle.refusal import Refusal, RefusedError
from tischle.store.base import Store
from tischle.store.change_marker import ChangeMarker
from tischle.store.peers import Peers
from tischle.table.chat.links import Site
from tischle.table.runtime.registry import Tables
from tischle.table.services import Services
from tischle.table.storage import repository
from tischle.table.storage.retention import Keep

DESCRIPTION = """Create tables and join them. Play itself goes over the websocket at
`/api/tables/{code}/ws`, as msgpack; `docs/api/websocket.md` in the project describes it."""
WORKERS_DOWN = Refusal("unavailable", "workers_down")


class Health(Model):
    status: Literal["ok"] = "ok"
    throws: Literal["live", "bank"]


def create_app(config: Config, store: Store, peers: Peers | None = None) -> FastAPI:
    """The app for a store that is open. It closes the store when it shuts down."""
    thrower = TimedThrower(config.workers)
    masters = CountedMasters(config.thinkers)
    keep = Keep(config.keep_days, config.keep_unused_days)
    marker = ChangeMarker(config.data / DATABASE_FILE)
    services = Services(
        store,
        thrower,
        masters,
        pace=config.pace,
        peers=peers,
        outside_changes=marker.count,
        webhook_hosts=config.webhook_hosts,
    )
    tables = Tables(services, keep, config.max_tables)
    site = Site(page_url(config), guessed=not (config.page_url or config.public_url))
    jobs = [tables.run]
    if config.webhook_hosts:
        # Only now, as most servers need no HTTP client in their memory.
        from tischle.table.chat.delivery import PostSender

        jobs.append(PostSender(services, tables.archive, site).run)

    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        await thrower.start()
        running = [asyncio.create_task(job()) for job in jobs]
        try:
            yield
        finally:
            for task in running:
                task.cancel()
            await tables.settle()
            await masters.close()
            await thrower.close()
            await store.close()

    app = FastAPI(
        title="Tischle",
        version=version("tischle"),
        description=DESCRIPTION,
        openapi_url="/api/openapi.json",
        # Relative, so that "Try it out" works under a proxy's sub-path.
        servers=[{"url": ".."}],
        # FastAPI's own pages load from a CDN; the page's build brings its own.
        docs_url=None,
        redoc_url=None,
        redirect_slashes=False,
        lifespan=lifespan,
    )
    app.state.masters = masters
    handle_errors(app)
    app.add_middleware(BodyLimits)
    app.add_middleware(NoCaching)
    limits = Limits(config)
    app.add_middleware(CountRequests, limits)
    app.include_router(table_routes(config, tables, limits))
    app.include_router(transfer_routes(config, tables, limits), dependencies=[limits.guessable()])
    app.include_router(
        season_routes(tables), dependencies=[limits.guessable(), limits.counted("seasons")]
    )
    app.include_router(member_routes(config, tables, limits), dependencies=[limits.guessable()])
    app.include_router(webhook_routes(tables, services, site), dependencies=[limits.guessable()])
    app.include_router(today_routes(tables), dependencies=[limits.guessable()])
    app.include_router(calculator_routes(), dependencies=[limits.counted("advice")])
    app.include_router(about_routes(config))
    app.include_router(forwarding_routes())

    # Some uptime monitors ask with HEAD.
    @app.head("/healthz", include_in_schema=False)
    @app.get("/healthz", tags=["server"], responses=documented())
    async def get_health() -> Health:
        """200 while moves can be stored and the physics workers are up."""
        if not thrower.ready:
            raise RefusedError(WORKERS_DOWN)
        await repository.stored(store.check())
        return Health(throws="live" if thrower.live and config.workers else "bank")

    serve_metrics(app, tables, config.metrics_from)
    app.add_middleware(RouteSockets, TableSockets(tables, limits), SocketOrigins(config))
    allow_origins(app, config)
    app.router.default = Page(config.page, Previews(config, tables, limits))
    return app
