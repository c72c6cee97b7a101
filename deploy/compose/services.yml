# What docker-compose.yml adds when TISCHLE_DOMAIN is set: only Caddy can be reached from outside.

services:
  tischle:
    environment:
      TISCHLE_PUBLIC_URL: https://${TISCHLE_DOMAIN}
      # Docker's own networks. The server publishes no port, so all requests come through Caddy.
      TISCHLE_TRUSTED_PROXIES: 10.0.0.0/8,172.16.0.0/12,192.168.0.0/16

  caddy:
    ports:
      - "80:80"
      - "443:443"
