"""Which sites' pages may use the API: CORS for REST, and the Origin of a websocket."""

import logging

from fastapi import FastAPI
from starlette.datastructures import Headers
from starlette.middleware.cors import CORSMiddleware
from starlette.types import Scope

from tischle.config import Config, origin_of

log = logging.getLogger(__name__)


def _allowed(config: Config) -> list[str]:
    own = [origin_of(url) for url in (config.public_url, config.page_url) if url]
    return [*config.allowed_origins, *own]


def allow_origins(app: FastAPI, config: Config) -> None:
    """Call it after adding other middleware, so that pages elsewhere can read their refusals."""
    if allowed := _allowed(config):
        app.add_middleware(
            CORSMiddleware,
            allow_origins=allowed,
            allow_methods=["*"],
            allow_headers=["Idempotency-Key", "Authorization", "Tischle-Token"],
            expose_headers=["Retry-After"],
        )


class SocketOrigins:
    """Browsers apply no CORS to websockets, so the server has to look."""

    def __init__(self, config: Config) -> None:
        self._allowed = _allowed(config)
        self._explained = False

    def admit(self, scope: Scope) -> bool:
        if self._admits(headers := Headers(scope=scope)):
            return True
        # Once only, or anyone could fill the log.
        if not self._explained:
            self._explained = True
            log.warning(
                "A page at %.100r was refused a socket. If it is yours, name it in "
                "TISCHLE_PUBLIC_URL or TISCHLE_ALLOWED_ORIGINS.",
                headers["origin"],
            )
        return False

    def _admits(self, headers: Headers) -> bool:
        origin = headers.get("origin")
        if origin is None or origin in self._allowed or "*" in self._allowed:
            return True
        # TLS may end at a proxy, and many proxies pass the Host on without its port.
        address = origin.partition("://")[2]
        return headers.get("host", "").lower() in (address, address.rsplit(":", 1)[0])
