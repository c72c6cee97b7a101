# What docker-compose.yml adds when TISCHLE_DOMAIN is not set: plain http, and no Caddy.

services:
  tischle:
    ports:
      - "${TISCHLE_PORT:-8000}:8000"
    environment:
      TISCHLE_PUBLIC_URL:
      TISCHLE_TRUSTED_PROXIES:

  caddy:
    # A service in a profile that nobody asks for is not started.
    profiles: [needs-a-domain]
