"""One request to a webhook. Nothing that leaves here quotes its address."""

import asyncio
import logging
from contextlib import suppress
from dataclasses import dataclass
from email.utils import parsedate_to_datetime
from http import HTTPStatus

import httpx
from socksio import SOCKSError

from tischle.table.chat.network import Network

ANSWER_WITHIN = 10.0
WORTH_ANOTHER_TRY = (HTTPStatus.REQUEST_TIMEOUT, HTTPStatus.TOO_MANY_REQUESTS)

# It logs each request's address.
logging.getLogger("httpx").setLevel(logging.WARNING)


@dataclass(frozen=True, slots=True)
class Failure:
    why: str
    """A status code, `timeout`, `unreachable`, `not_allowed` or `server`."""
    final: bool = False
    retry_after: float = 0.0


def _seconds(retry_after: str, now: float) -> float:
    with suppress(ValueError):
        return float(retry_after)
    with suppress(ValueError, OverflowError):
        return parsedate_to_datetime(retry_after).timestamp() - now
    return 0.0


def new_client() -> httpx.AsyncClient:
    return httpx.AsyncClient(transport=Network(), follow_redirects=False, timeout=None)


async def send(
    client: httpx.AsyncClient, url: str, body: bytes, headers: dict[str, str], now: float
) -> Failure | None:
    headers = {"Content-Type": "application/json", "User-Agent": "Tischle"} | headers
    try:
        # Streamed and never read, so an answer's size does not matter.
        async with asyncio.timeout(ANSWER_WITHIN):
            answer = await client.send(
                httpx.Request("POST", url, content=body, headers=headers), stream=True
            )
            await answer.aclose()
    except TimeoutError:
        return Failure("timeout")
    except (httpx.HTTPError, httpx.InvalidURL, SOCKSError, OSError, UnicodeError):
        return Failure("unreachable")
    if answer.is_success:
        return None
    again = answer.is_server_error or answer.status_code in WORTH_ANOTHER_TRY
    wait = _seconds(answer.headers.get("Retry-After", ""), now)
    return Failure(str(answer.status_code), not again, wait)
