"""Lets go of a client that has stopped reading.

Closing a connection first sends what is waiting. To such a client that takes for ever, and the
socket and its buffers would stay for as long as the client likes.
"""

from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol


class CuttingProtocol(WebSocketsSansIOProtocol):
    async def run_asgi(self) -> None:
        await super().run_asgi()
        self._cut_if_stuck()

    def keepalive_timeout(self) -> None:
        super().keepalive_timeout()
        self._cut_if_stuck()

    def shutdown(self) -> None:
        super().shutdown()
        self._cut_if_stuck()

    def _cut_if_stuck(self) -> None:
        if self.transport.get_write_buffer_size():
            self.transport.abort()
