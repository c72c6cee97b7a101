"""Moving to another device. Tokens and codes travel in bodies and fragments, never in a path."""

from fastapi import APIRouter, Request

from tischle.api import qr
from tischle.api.addresses import page_url
from tischle.api.errors import documented
from tischle.api.guards.limits import Limits, sender
from tischle.api.routes.tables import Key
from tischle.api.wire import NewTransfer, Redeemed, Redemption, Transfer
from tischle.config import Config
from tischle.table.archive.chores import Chores
from tischle.table.rules.devices import TRANSFER_WITHIN
from tischle.table.runtime import transfers
from tischle.table.runtime.registry import Tables


def transfer_routes(config: Config, tables: Tables, limits: Limits) -> APIRouter:
    router = APIRouter(prefix="/api", tags=["tables"])
    chores = Chores()

    @router.post(
        "/tables/{code}/transfers",
        status_code=201,
        responses=documented("forbidden", "not_found", "conflict"),
        dependencies=[limits.counted("joins")],
    )
    async def offer_transfer(request: Request, code: str, body: NewTransfer) -> Transfer:
        """A code that moves this token's place to another device, once and within five minutes."""
        async with tables.open(code) as room:
            offered = await transfers.offer(room, body.token, body.keep)
        page = page_url(config, str(request.base_url))
        url = f"{page}/{room.table.code}{transfers.LINK_MARK}{offered}"
        # Past the cache, which would keep the code in memory.
        svg = await chores.do(sender(request), lambda: qr.as_svg.__wrapped__(url).decode())
        return Transfer(transfer_code=offered, expires_in=TRANSFER_WITHIN, url=url, qr_svg=svg)

    @router.post(
        "/transfers/redeem", status_code=201, responses=documented("not_found", "conflict")
    )
    async def redeem_transfer(body: Redemption, key: Key = None) -> Redeemed:
        """A new token for the place. Unless it was to `keep` it, the old one stops working."""
        code, token = await transfers.redeem(tables, body.transfer_code, key, body.device)
        return Redeemed(code=code, token=token)

    return router
