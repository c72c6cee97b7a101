"""The headers on every answer. The service worker keeps them with its copy of the page."""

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
    # A table's address is all it takes to join.
    "Referrer-Policy": "same-origin",
    "Permissions-Policy": "camera=(), microphone=(), geolocation=()",
}
