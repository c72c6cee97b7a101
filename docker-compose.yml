# Put your settings in .env (see .env.example), then: docker compose up -d

# A name without a value is passed on from .env or the shell, if it is set there.
x-settings: &settings
  TISCHLE_DOMAIN:
  TISCHLE_DATABASE:
  TISCHLE_CREATE_KEY:
  TISCHLE_PRIVACY_URL:
  TISCHLE_IMPRINT_URL:
  TISCHLE_FRAME_ANCESTORS:
  TISCHLE_WEBHOOK_HOSTS:
  TISCHLE_PAGE_URL:
  TISCHLE_ALLOWED_ORIGINS:
  TISCHLE_METRICS_FROM:
  TISCHLE_LOG_FORMAT:
  TISCHLE_NO_RATE_LIMITS:
  TISCHLE_RATE_FACTOR:
  TISCHLE_MAX_TABLES:
  TISCHLE_KEEP_DAYS:
  TISCHLE_KEEP_UNUSED_DAYS:
  TISCHLE_BACKUP_DAYS:
  TISCHLE_BACKUP_MEGABYTES:
  TISCHLE_WORKERS:
  TISCHLE_THINKERS:
  TISCHLE_PACE:
  TISCHLE_PAGE:
  # The way out for posts to a chat.
  HTTPS_PROXY:
  HTTP_PROXY:
  ALL_PROXY:
  NO_PROXY:
  https_proxy:
  http_proxy:
  all_proxy:
  no_proxy:

# With a domain this path comes to deploy/compose/services.yml, and without one to
# deploy/compose/without-domain/services.yml. Compose 1 has no plainer way to write a condition.
x-by-domain: &by-domain deploy/compose/${TISCHLE_DOMAIN:-without-domain/none}/../services.yml

services:
  tischle:
    extends: { file: *by-domain, service: tischle }
    build: .
    restart: unless-stopped
    init: true
    environment: *settings
    volumes:
      - data:/data
    cap_drop:
      - ALL
    security_opt:
      - no-new-privileges:true

  # It runs only with TISCHLE_DOMAIN in .env; see docs/hosting/https.md.
  caddy:
    extends: { file: *by-domain, service: caddy }
    image: caddy:2.11-alpine
    restart: unless-stopped
    environment:
      TISCHLE_DOMAIN:
      CADDY_OPTIONS:
      CADDY_UPSTREAM: tischle
    volumes:
      - ./deploy:/etc/caddy:ro
      - certificates:/data
    cap_drop:
      - ALL
    cap_add:
      - NET_BIND_SERVICE
    security_opt:
      - no-new-privileges:true

  # Two servers on PostgreSQL behind a proxy, instead of the one above; see docs/hosting/servers.md.
  # With TISCHLE_DATABASE_PASSWORD in .env: docker compose --profile servers up -d proxy
  postgres:
    profiles: [servers]
    image: postgres:15-bookworm
    restart: unless-stopped
    environment:
      POSTGRES_USER: tischle
      # No default: without one PostgreSQL does not start, and says why.
      POSTGRES_PASSWORD: ${TISCHLE_DATABASE_PASSWORD:-}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      test: [CMD, pg_isready, --host=127.0.0.1, --username=tischle]
      interval: 3s
      retries: 20

  server-1: &server
    profiles: [servers]
    build: .
    restart: unless-stopped
    init: true
    environment:
      <<: *settings
      TISCHLE_PUBLIC_URL:
      TISCHLE_DATABASE: postgresql://tischle@postgres/tischle
      PGPASSWORD: ${TISCHLE_DATABASE_PASSWORD:-}
      # Docker's own networks. These servers publish no port, so requests come through the proxy.
      TISCHLE_TRUSTED_PROXIES: 10.0.0.0/8,172.16.0.0/12,192.168.0.0/16
      TISCHLE_METRICS_FROM: ${TISCHLE_METRICS_FROM:-10.0.0.0/8,172.16.0.0/12,192.168.0.0/16}
    depends_on:
      postgres:
        condition: service_healthy
    cap_drop:
      - ALL
    security_opt:
      - no-new-privileges:true

  server-2: *server

  proxy:
    profiles: [servers]
    image: nginx:stable-alpine
    restart: unless-stopped
    ports:
      - "${TISCHLE_PROXY_PORT:-8080}:8080"
    volumes:
      - ./deploy/nginx.conf:/etc/nginx/nginx.conf:ro
    depends_on:
      - server-1
      - server-2

volumes:
  data:
  certificates:
  postgres:
