"""Transfer codes: the table's code and a secret, which carry a place to another device once."""

import re
import secrets

from tischle.refusal import RefusedError
from tischle.table.model import codes, refusals
from tischle.table.model.people import Device
from tischle.table.model.table import Table
from tischle.table.rules import devices
from tischle.table.rules.dispatch import Context, Decision
from tischle.table.runtime.registry import Tables
from tischle.table.runtime.room import Room

# 20 ** 8 secrets: 5,000 guesses a second find one in its five minutes with a chance of 1 in 17,000.
SECRET_LENGTH = 8
LINK_MARK = "#transfer="


def _hash(table: Table, secret: str) -> str:
    return codes.digest(f"{table.id}/{secret}")


async def offer(room: Room, token: str, adds: bool = False) -> str:
    """A new code for this token's place, in groups of four letters."""
    secret = "".join(secrets.choice(codes.CODE_LETTERS) for _ in range(SECRET_LENGTH))
    holder, code_hash = codes.digest(token), _hash(room.table, secret)
    await room.inbox.arrive(holder)
    await room.change(
        lambda table, it: devices.offer_transfer(table, holder, code_hash, it.now, adds)
    )
    return "-".join([room.table.code, *re.findall("....", secret)])


async def redeem(tables: Tables, typed: str, key: str | None, label: str = "") -> tuple[str, str]:
    """The table's code and the place's new token."""
    letters = "".join(filter(str.isalnum, typed.rpartition(LINK_MARK)[2])).upper()
    code, secret = letters[: codes.CODE_LENGTH], letters[codes.CODE_LENGTH :]
    if len(secret) != SECRET_LENGTH or not set(letters) <= set(codes.CODE_LETTERS):
        raise RefusedError(refusals.NOT_A_TRANSFER_CODE)
    async with tables.open(code) as room:
        token = codes.new_token(f"{room.table.id}/{secret}", key)
        token_hash, code_hash = codes.digest(token), _hash(room.table, secret)

        def decide(table: Table, context: Context) -> Decision:
            if table.member_with(token_hash):
                return None
            device = Device(token_hash=token_hash, label=label, since=context.now)
            return devices.transfer(table, code_hash, device, context.now)

        await room.change(decide)
    return code, token
