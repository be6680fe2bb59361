# Two servers behind Caddy, on one PostgreSQL. Put SITE and DATABASE_PASSWORD in `.env`: see docs/host/hosting.md.
name: tumbledown

x-server: &server
  build: .
  command:
    - serve
    - --host=0.0.0.0
    - --no-browser
    - --public-url=${SITE:?Put the site's address in .env, like SITE=https://games.example.org}
    - --trusted-proxy=172.29.87.0/24
    - --metrics-from=172.29.87.0/24
  environment:
    TUMBLEDOWN_DATABASE: postgresql://tumbledown@postgres/tumbledown
    # Apart from the URL, so that no character of it needs escaping.
    PGPASSWORD: &password ${DATABASE_PASSWORD:?Put a long random DATABASE_PASSWORD in .env}
  volumes:
    - cache:/cache
  depends_on:
    postgres:
      condition: service_healthy
  init: true
  restart: unless-stopped

services:
  server-1: *server
  server-2: *server

  postgres:
    image: postgres:17
    environment:
      POSTGRES_USER: tumbledown
      POSTGRES_PASSWORD: *password
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, since the image first runs a server on its socket alone, to make the database.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=tumbledown]
      interval: 2s
      retries: 30
    restart: unless-stopped

  caddy:
    image: caddy:2
    environment:
      SITE: ${SITE}
    ports:
      - "80:80"
      - "443:443"
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - caddy:/data
    restart: unless-stopped

volumes:
  cache:
  caddy:
  postgres:

networks:
  default:
    ipam:
      config:
        - subnet: 172.29.87.0/24
