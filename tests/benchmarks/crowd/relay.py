"""The yardstick: bare FastAPI, answering each message with the frames that Tischle sent for it."""

import pickle
import sys
from collections import defaultdict, deque
from contextlib import suppress
from pathlib import Path

import uvicorn
from fastapi import FastAPI, WebSocket, WebSocketDisconnect


def relay(file):
    app = FastAPI()
    tapes, seated = defaultdict(deque), defaultdict(dict)

    @app.post("/tapes")
    async def read_more():
        for code, tape in pickle.loads(file.read_bytes()).items():
            tapes[code] += tape

    @app.websocket("/api/tables/{code}/ws")
    async def table_socket(socket: WebSocket, code: str):
        tape, sockets = tapes[code], seated[code]
        await socket.accept()
        # Here a token is the seat's number, and the hello ends with it.
        seat = (await socket.receive_bytes())[-1]
        sockets[seat] = socket
        # The tape begins with each seat's greeting.
        await socket.send_bytes(tape[0][0][seat])
        if len(sockets) == len(tape[0][0]):
            tape.popleft()
        with suppress(WebSocketDisconnect):
            while await socket.receive_bytes():
                states, ack = tape.popleft()
                for number, state in enumerate(states):
                    await sockets[number].send_bytes(state)
                await socket.send_bytes(ack)

    return app


if __name__ == "__main__":
    uvicorn.run(
        relay(Path(sys.argv[1])),
        fd=int(sys.argv[2]),
        log_level="warning",
        ws_per_message_deflate=False,
    )
