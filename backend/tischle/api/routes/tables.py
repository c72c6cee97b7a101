"""The REST routes: create a table, look at it, join it, review its matches."""

from functools import reduce
from operator import or_
from typing import Annotated, Any

from fastapi import APIRouter, Body, Header, Request, Response
from fastapi.openapi.models import Example

from tischle.api import qr
from tischle.api.addresses import address_for
from tischle.api.errors import documented
from tischle.api.guards.create_key import needs_create_key
from tischle.api.guards.limits import Limits, sender
from tischle.api.wire import Links, NewPlayer, NewTable, Ticket
from tischle.config import Config
from tischle.games.registry import GAMES
from tischle.table.archive.chores import Chores
from tischle.table.model.views import TableView
from tischle.table.runtime.registry import Tables

Key = Annotated[
    str | None,
    Header(
        alias="Idempotency-Key",
        min_length=1,
        max_length=255,
        description="The same key gives the same answer, so a retry is safe. Make it random: "
        "whoever knows the key of a join can fetch its token.",
    ),
]
EXAMPLES = {
    name: Example(summary=name, value={"game": name, "settings": game.settings_type().model_dump()})
    for name, game in GAMES.items()
}
ANY_REVIEW: Any = reduce(or_, (game.review_type for game in GAMES.values()))


def table_routes(config: Config, tables: Tables, limits: Limits) -> APIRouter:
    router = APIRouter(prefix="/api/tables", tags=["tables"])
    coded = APIRouter(dependencies=[limits.guessable()])
    chores = Chores()

    def links(request: Request, code: str) -> Links:
        address = address_for(config, str(request.base_url))
        page = config.page_url or address.url
        return Links(
            code=code,
            url=f"{page}/{code}",
            screen_url=f"{page}/{code}/screen",
            qr_url=f"{address.url}/api/tables/{code}/qr.svg",
            local_only=address.local_only,
        )

    @router.post(
        "",
        # In this order, so that wrong keys count too.
        dependencies=[limits.counted("tables"), needs_create_key(config)],
        status_code=201,
        responses=documented("conflict", "forbidden"),
    )
    async def create_table(
        request: Request,
        body: Annotated[NewTable, Body(openapi_examples=EXAMPLES)],
        key: Key = None,
    ) -> Links:
        """The table is empty; the first to join is its host."""
        code = await tables.create(body.game, body.settings or {}, key)
        limits.learn(sender(request), code)
        return links(request, code)

    @coded.get("/{code}", responses=documented("not_found", "conflict"))
    async def get_table(code: str) -> TableView:
        """What anyone with the code may know. Codes are read in any letter case."""
        async with tables.open(code) as room:
            return room.view()

    @coded.post(
        "/{code}/players",
        dependencies=[limits.counted("joins")],
        status_code=201,
        responses=documented("not_found", "conflict"),
    )
    async def join_table(code: str, body: NewPlayer, key: Key = None) -> Ticket:
        """A seat if one is free in the lobby, else a place to watch from."""
        async with tables.open(code) as room:
            return Ticket(token=await room.join(body.name, body.seal, key))

    @coded.get("/{code}/links", responses=documented("not_found", "conflict"))
    async def get_links(request: Request, code: str) -> Links:
        """The same links that creating the table gave."""
        async with tables.open(code) as room:
            return links(request, room.table.code)

    @coded.get(
        "/{code}/qr.svg",
        response_class=Response,
        responses={200: {"content": {"image/svg+xml": {}}}} | documented("not_found", "conflict"),
    )
    async def get_qr_code(request: Request, code: str) -> Response:
        """The table's link as a QR code."""
        url = (await get_links(request, code)).url
        svg = await chores.do(sender(request), lambda: qr.as_svg(url))
        return Response(svg, media_type="image/svg+xml")

    @coded.get(
        "/{code}/matches/{match_id}/review",
        dependencies=[limits.counted("reviews")],
        response_model=ANY_REVIEW,
        responses=documented("not_found", "conflict"),
    )
    async def get_review(code: str, match_id: str) -> Response:
        """The game's review of a match, once that is over. `match_id` is from the `table`."""
        return Response(await tables.review(code, match_id), media_type="application/json")

    router.include_router(coded)
    return router
