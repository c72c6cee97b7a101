"""Whose request it is, and what lies behind a table's door."""

from typing import Annotated

from fastapi import Depends, Header, params
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer

from tischle.refusal import RefusedError
from tischle.table.model import codes, refusals
from tischle.table.model.document import Table
from tischle.table.rules import access
from tischle.table.runtime.registry import Tables

_BEARER = HTTPBearer(
    scheme_name="Token", description="A member's token, or the invitation.", auto_error=False
)


async def _token(
    given: Annotated[HTTPAuthorizationCredentials | None, Depends(_BEARER)],
    # For the page, since a proxy's own login may need `Authorization`.
    own_header: Annotated[
        str | None, Header(alias="Tischle-Token", include_in_schema=False)
    ] = None,
) -> str | None:
    return own_header or (given.credentials if given else None)


Token = Annotated[str | None, Depends(_token)]


def hash_of(token: str | None) -> str | None:
    return codes.digest(token) if token else None


async def is_inside(tables: Tables, table: Table, token: str | None) -> bool:
    token_hash = hash_of(token)
    watches = access.may_watch(table, token_hash, tables.now())
    return watches or await tables.member(table, token_hash) is not None


def behind_the_door(tables: Tables) -> params.Depends:
    """For the `dependencies` of every GET that names a player. It never reads a cookie."""

    async def check(code: str, token: Token) -> None:
        if not await is_inside(tables, await tables.read(code), token):
            raise RefusedError(refusals.MEMBERS_ONLY)

    dependency: params.Depends = Depends(check)
    return dependency
