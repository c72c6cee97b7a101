# TISCHLE_PUBLIC_URL=http://192.168.1.20:8000 docker compose up -d
services:
  tischle:
    build: .
    restart: unless-stopped
    init: true
    ports:
      - "${TISCHLE_PORT:-8000}:8000"
    environment:
      # The address that phones reach this machine at, for links and QR codes.
      # A container cannot find it out by itself.
      - TISCHLE_PUBLIC_URL
    volumes:
      - data:/data
    cap_drop:
      - ALL
    security_opt:
      - no-new-privileges:true

volumes:
  data:
