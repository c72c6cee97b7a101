"""What the page asks about the server."""

from fastapi import APIRouter

from tischle.api.errors import documented
from tischle.api.wire import About
from tischle.config import Config


def about_routes(config: Config) -> APIRouter:
    router = APIRouter(tags=["server"])

    @router.get("/api/about", responses=documented())
    async def get_about() -> About:
        return About(privacy_url=config.privacy_url, imprint_url=config.imprint_url)

    return router
