"""The REST routes for a table's members, their devices, and the cookie that keeps a token."""

from typing import Annotated

from fastapi import APIRouter, Cookie, Request, Response

from tischle.api.addresses import page_url
from tischle.api.errors import documented
from tischle.api.guards.limits import Limits
from tischle.api.guards.members import Token, hash_of
from tischle.api.wire import DeviceView, Me, NewSession, OwnerUrl, Session, WantedOwnerLink
from tischle.config import Config
from tischle.refusal import Refusal, RefusedError
from tischle.table.archive.wire import MemberList, MergePreview
from tischle.table.model import codes, refusals
from tischle.table.model.table import Change, Table
from tischle.table.rules import access, ownership
from tischle.table.runtime.registry import Tables

COOKIE = "tischle"
# The longest that browsers allow. Each visit starts it again.
COOKIE_SECONDS = 400 * 86_400
KeptToken = Annotated[str | None, Cookie(alias=COOKIE, include_in_schema=False)]


def _came_by(public_url: str | None, request: Request) -> bool:
    """By an https address, that is. A page opened over plain http would lose a secure cookie."""
    from_http = request.headers.get("Origin", "").startswith("http://")
    return bool(public_url and public_url.startswith("https://")) and not from_http


def member_routes(config: Config, tables: Tables, limits: Limits) -> APIRouter:
    router = APIRouter(
        prefix="/api/tables/{code}",
        tags=["members"],
        responses=documented("forbidden", "not_found", "conflict"),
    )
    counted = [limits.counted("seasons")]

    async def as_member(code: str, token: str | None) -> Table:
        table = await tables.read(code)
        if not table.member_with(hash_of(token)):
            raise RefusedError(refusals.MEMBERS_ONLY)
        return table

    @router.post("/session")
    async def keep_session(
        request: Request, response: Response, code: str, body: NewSession, kept: KeptToken = None
    ) -> Session:
        """Puts the token into an HttpOnly cookie or, without one, gives back the cookie's.

        The cookie is good for nothing else, and no other site's page can read this answer.
        """
        table, token = await tables.read(code), body.token or kept
        person = table.member_with(hash_of(token))
        invited = access.walks_in(table, hash_of(body.invite), tables.now())
        session = Session(
            token=None,
            me=person.id if person else None,
            game=table.game,
            door=table.door,
            knocks=not invited,
            name=table.name if person or invited else None,
        )
        if not token or not (person or table.knock_of(hash_of(token))):
            return session
        # A proxy that is not trusted cannot tell the scheme, so the public address does.
        secure = request.url.scheme == "https" or _came_by(config.public_url, request)
        # With no path it holds for this table's routes alone, under any proxy's sub-path.
        response.set_cookie(
            COOKIE,
            token,
            COOKIE_SECONDS,
            path=None,
            secure=secure,
            httponly=True,
            samesite="strict",
        )
        return session.but(token=token)

    @router.post("/owner-link", dependencies=[limits.counted("joins")])
    async def get_owner_link(
        request: Request,
        code: str,
        token: Token,
        body: WantedOwnerLink,
        replace: bool = True,
    ) -> OwnerUrl:
        """For the owner: the link of this `key` if it still works, or else one that replaces it.

        Without `replace`, a dead `key` is refused, and a link that is kept elsewhere still works.
        """
        async with tables.open(code) as room:
            still_works = body.key is not None and ownership.opens(room.table, body.key)
            key = body.key if body.key and still_works else codes.new_token(room.table.id, None)

            def decide(table: Table, _: object) -> Change | Refusal | None:
                person = table.member_with(hash_of(token))
                if person is None or person.id != table.owner:
                    return refusals.OWNER_ONLY
                if still_works:
                    return None
                return (
                    ownership.with_link_to_keep(table, key)
                    if replace
                    else refusals.WRONG_OWNER_LINK
                )

            await room.change(decide)
        page = page_url(config, str(request.base_url))
        return OwnerUrl(owner_url=ownership.link(f"{page}/{room.table.code}", key))

    @router.get("/me")
    async def get_me(code: str, token: Token) -> Me:
        """Whose token it is, and their devices."""
        table, token_hash = await tables.read(code), hash_of(token)
        if (person := table.member_with(token_hash)) is None:
            return Me(id=None, devices=[])
        devices = [
            DeviceView(id=it.id, label=it.label, since=it.since, this=it.token_hash == token_hash)
            for it in table.devices_of(person.id)
        ]
        return Me(id=person.id, devices=devices)

    @router.get("/members", dependencies=counted)
    async def list_members(code: str, token: Token) -> MemberList:
        """For members: everyone whom the table knows, those who are away or have left too."""
        return await tables.archive.member_list(await as_member(code, token))

    @router.get("/merge", dependencies=counted)
    async def preview_merge(code: str, token: Token, player: str, into: str) -> MergePreview:
        """For members: what the command `merge` would make of the two."""
        return await tables.archive.merge_preview(await as_member(code, token), player, into)

    return router
