"""Takes the tables' sockets out of the app, past their guards to their handler.

Each layer that a socket passes stays in memory with it and is woken for each of its messages, so
they meet neither the middleware for HTTP nor the router.
"""

import re

from starlette.types import ASGIApp, Receive, Scope, Send
from starlette.websockets import WebSocket

from tischle.api.guards.origins import SocketOrigins
from tischle.api.guards.socket_pacing import SocketPacing
from tischle.api.ws.handler import TableSockets

PATH = re.compile(r"/api/tables/(?P<code>[^/]+)(?P<today>/today)?/ws")


class RouteSockets:
    def __init__(self, app: ASGIApp, sockets: TableSockets, origins: SocketOrigins) -> None:
        self._app = app
        self._sockets = sockets
        self._origins = origins
        self._pacing = SocketPacing()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "websocket":
            await self._app(scope, receive, send)
            return
        found = PATH.fullmatch(scope["path"].removeprefix(scope.get("root_path", "")))
        if self._origins.admit(scope) and found:
            await self._pacing.wait(code := found["code"])
            await self._sockets.serve(WebSocket(scope, receive, send), code, bool(found["today"]))
        else:
            await send({"type": "websocket.close"})
