"""Whose request it is, and what lies behind a table's door."""

from typing import Annotated

from fastapi import Depends, Header, params
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer

from tischle.refusal import RefusedError
from tischle.table.model import codes, refusals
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


def behind_the_door(tables: Tables) -> params.Depends:
    """For the `dependencies` of every GET that names a player. It never reads a cookie."""

    async def check(code: str, token: Token) -> None:
        if not access.may_watch(await tables.read(code), hash_of(token), tables.now()):
            raise RefusedError(refusals.MEMBERS_ONLY)

    dependency: params.Depends = Depends(check)
    return dependency
