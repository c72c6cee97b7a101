"""A slow network on loopback: a TCP proxy that holds back what passes through, in order."""

import asyncio
import threading
from contextlib import contextmanager, suppress


async def _relay(reader, writer, seconds):
    loop = asyncio.get_running_loop()
    on_the_way = asyncio.Queue()

    async def deliver():
        with suppress(ConnectionError):
            while True:
                due, chunk = await on_the_way.get()
                await asyncio.sleep(due - loop.time())
                if not chunk:
                    break
                writer.write(chunk)
                await writer.drain()

    delivery = asyncio.create_task(deliver())
    try:
        with suppress(ConnectionError):
            while chunk := await reader.read(2**16):
                on_the_way.put_nowait((loop.time() + seconds, chunk))
        on_the_way.put_nowait((loop.time() + seconds, b""))
        await delivery
    finally:
        writer.close()


@contextmanager
def delayed(server, round_trip):
    """Gives a URL of `server` at which an answer takes `round_trip` seconds longer."""
    loop = asyncio.new_event_loop()

    async def connect(near_reader, near_writer):
        far_reader, far_writer = await asyncio.open_connection("127.0.0.1", server.port)
        with suppress(asyncio.CancelledError):
            await asyncio.gather(
                _relay(near_reader, far_writer, round_trip / 2),
                _relay(far_reader, near_writer, round_trip / 2),
            )

    async def close():
        proxy.close()
        connections = asyncio.all_tasks() - {asyncio.current_task()}
        for task in connections:
            task.cancel()
        await asyncio.gather(*connections, return_exceptions=True)

    # In a thread of its own, because Playwright runs an event loop in this one.
    thread = threading.Thread(target=loop.run_forever, daemon=True)
    thread.start()
    opening = asyncio.start_server(connect, "127.0.0.1", 0)
    proxy = asyncio.run_coroutine_threadsafe(opening, loop).result()
    try:
        yield f"http://127.0.0.1:{proxy.sockets[0].getsockname()[1]}"
    finally:
        asyncio.run_coroutine_threadsafe(close(), loop).result()
        loop.call_soon_threadsafe(loop.stop)
        thread.join()
        loop.close()
