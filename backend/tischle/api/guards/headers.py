"""The headers on every answer. The service worker keeps them with its copy of the page."""

from collections.abc import Sequence

from starlette.datastructures import MutableHeaders
from starlette.types import ASGIApp, Message, Receive, Scope, Send

POLICY = "; ".join(
    [
        "default-src 'self'",
        "script-src 'self'",
        "style-src 'self'",
        # Svelte's templates carry style attributes.
        "style-src-attr 'unsafe-inline'",
        # The cards' backs and grain, the tab's icon and some QR codes are drawn in the page.
        "img-src 'self' data: blob:",
        "font-src 'self' data:",
        "object-src 'none'",
        "base-uri 'self'",
        "form-action 'self'",
        "frame-ancestors 'none'",
    ]
)

# No Cross-Origin-Opener-Policy, which browsers reject over plain http, and no
# Strict-Transport-Security, which is for the proxy that holds the certificate.
HEADERS = {
    "Content-Security-Policy": POLICY,
    "X-Content-Type-Options": "nosniff",
    "X-Frame-Options": "DENY",
    # A new table's address is all it takes to join.
    "Referrer-Policy": "same-origin",
    "Permissions-Policy": "camera=(), microphone=(), geolocation=()",
}


def headers_for(frame_ancestors: Sequence[str]) -> dict[str, str]:
    """`HEADERS`, with leave for these sites to show the page in a frame."""
    if not frame_ancestors:
        return HEADERS
    allowed = f"frame-ancestors {' '.join(frame_ancestors)}"
    policy = {"Content-Security-Policy": POLICY.replace("frame-ancestors 'none'", allowed)}
    # That older header cannot name sites.
    return {name: value for name, value in HEADERS.items() if name != "X-Frame-Options"} | policy


class NoCaching:
    """A proxy must not hand one asker's answer to the next. It does not know `Tischle-Token`."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def marked(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message)["Cache-Control"] = "no-store"
            await send(message)

        is_private = scope["type"] == "http" and scope["path"].startswith("/api/tables")
        await self._app(scope, receive, marked if is_private else send)
