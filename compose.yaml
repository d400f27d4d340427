# The game on a rented server, with HTTPS. docs/far-away.md has the steps.
name: emerald-skulls

services:
  game:
    build: .
    init: true
    restart: unless-stopped
    environment:
      EMERALD_SKULLS_ADDRESS: https://${DOMAIN:?write DOMAIN=your.domain in a file named .env}/
      # The ranges of Docker's own networks. The game publishes no port, so only Caddy reaches it.
      EMERALD_SKULLS_TRUSTED_PROXY: 10.0.0.0/8,172.16.0.0/12,192.168.0.0/16
    volumes:
      - games:/data

  caddy:
    image: caddy:2
    restart: unless-stopped
    depends_on:
      - game
    environment:
      DOMAIN: ${DOMAIN}
    ports:
      - "80:80"
      - "443:443"
      - "443:443/udp"
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data

volumes:
  games:
  certificates:
