"""The yardstick: bare FastAPI, answering each message with the frames that Tischle sent for it."""

import pickle
import sys
from contextlib import suppress
from pathlib import Path

import uvicorn
from fastapi import FastAPI, WebSocket, WebSocketDisconnect


def relay(tapes):
    app = FastAPI()
    tables = {code: (first, iter(rest), {}) for code, (first, *rest) in tapes.items()}

    @app.websocket("/api/tables/{code}/ws")
    async def table_socket(socket: WebSocket, code: str):
        (greetings, _), tape, sockets = tables[code]
        await socket.accept()
        # Here a token is the seat's number, and the hello ends with it.
        seat = (await socket.receive_bytes())[-1]
        sockets[seat] = socket
        await socket.send_bytes(greetings[seat])
        with suppress(WebSocketDisconnect):
            while await socket.receive_bytes():
                states, ack = next(tape)
                for number, state in enumerate(states):
                    await sockets[number].send_bytes(state)
                await socket.send_bytes(ack)

    return app


if __name__ == "__main__":
    uvicorn.run(
        relay(pickle.loads(Path(sys.argv[1]).read_bytes())),
        fd=int(sys.argv[2]),
        log_level="warning",
        ws_per_message_deflate=False,
    )
