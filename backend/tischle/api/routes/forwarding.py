"""What `tischle doctor` asks to learn whether the proxy tells visitors apart.

The answer is one word about the asker's own request. It holds no address and no setting.
"""

from ipaddress import ip_address
from typing import Literal, TypeAlias

from fastapi import APIRouter, Request
from fastapi.responses import PlainTextResponse

PATH = "/api/forwarding"
# The doctor claims this address, which is reserved for examples, in its X-Forwarded-For.
CLAIMED = "192.0.2.77"

Forwarding: TypeAlias = Literal["forwarded", "ignored", "absent", "forged"]


def _is_public(hop: str) -> bool:
    try:
        return ip_address(hop).is_global
    except ValueError:
        return False


def _forwarding(request: Request) -> Forwarding:
    header = ",".join(request.headers.getlist("x-forwarded-for"))
    added = [hop for hop in header.replace(",", " ").split() if hop != CLAIMED]
    host, port = request.client or ("", None)
    if not added:
        return "forged" if host == CLAIMED else "absent"
    if host == CLAIMED:
        # uvicorn skips trusted addresses. That is right for a doctor on the proxy's own network,
        # but no visitor from the internet should be trusted.
        return "forged" if _is_public(added[0]) else "forwarded"
    # uvicorn gives port 0 to an address from the header, unless the header names one.
    believed = (host, port) == (added[0], 0) or added[0].endswith(f":{port}")
    return "forwarded" if believed else "ignored"


def forwarding_routes() -> APIRouter:
    router = APIRouter()

    @router.get(PATH, include_in_schema=False)
    async def get_forwarding(request: Request) -> PlainTextResponse:
        return PlainTextResponse(_forwarding(request), headers={"Cache-Control": "no-store"})

    return router
