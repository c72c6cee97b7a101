"""The REST route by which an owner sees how the table's posts fare."""

from fastapi import APIRouter

from tischle.api.errors import documented
from tischle.api.guards.members import Token, hash_of
from tischle.api.wire import WebhookStatus
from tischle.refusal import RefusedError
from tischle.table.chat.links import Site
from tischle.table.model import refusals
from tischle.table.runtime.registry import Tables
from tischle.table.services import Services
from tischle.table.storage.repository import stored


def webhook_routes(tables: Tables, services: Services, site: Site) -> APIRouter:
    router = APIRouter(tags=["members"], responses=documented("forbidden", "not_found", "conflict"))

    @router.get("/api/tables/{code}/webhook")
    async def get_webhook(code: str, token: Token) -> WebhookStatus:
        """For the owner."""
        table = await tables.read(code)
        person = table.member_with(hash_of(token))
        if person is None or person.id != table.owner:
            raise RefusedError(refusals.OWNER_ONLY)
        status = WebhookStatus(possible=bool(services.webhook_hosts))
        if (hook := table.webhook) is None:
            return status
        posts = [
            it for it in await stored(services.store.posts(table.id)) if it.made_at >= hook.since
        ]
        latest = max(posts, key=lambda post: post.tried_at or 0, default=None)
        return status.but(
            format=hook.format,
            secret=hook.secret if hook.format == "json" else None,
            without_link=not site.linked_in(hook.format),
            waiting=sum(post.due_at is not None for post in posts),
            tried_at=latest and latest.tried_at,
            failure=latest and latest.failure,
        )

    return router
