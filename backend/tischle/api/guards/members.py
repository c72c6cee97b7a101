"""Whose request it is, and what lies behind a table's door."""

from typing import Annotated

from fastapi import Depends, params
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer

from tischle.refusal import RefusedError
from tischle.table.model import codes, refusals
from tischle.table.rules import door
from tischle.table.runtime.registry import Tables

_BEARER = HTTPBearer(
    scheme_name="Token", description="A member's, behind a door.", auto_error=False
)


async def _token(
    given: Annotated[HTTPAuthorizationCredentials | None, Depends(_BEARER)],
) -> str | None:
    return given.credentials if given else None


Token = Annotated[str | None, Depends(_token)]


def hash_of(token: str | None) -> str | None:
    return codes.digest(token) if token else None


def behind_the_door(tables: Tables) -> params.Depends:
    """For the `dependencies` of every GET that names a player. It never reads a cookie."""

    async def check(code: str, token: Token) -> None:
        table, token_hash = await tables.read(code), hash_of(token)
        inside = table.door == "open" or door.is_screen(table, token_hash)
        if not inside and not await tables.member(table, token_hash):
            raise RefusedError(refusals.MEMBERS_ONLY)

    dependency: params.Depends = Depends(check)
    return dependency
