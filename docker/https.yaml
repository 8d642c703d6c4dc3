# The same game and volume behind Caddy, which gets and renews a certificate. To use it, put these
# lines into .env:
#
#   COMPOSE_FILE=https.yaml
#   DOMAIN=play.example.org
name: littleworld

services:
  littleworld:
    extends:
      file: compose.yaml
      service: littleworld
    # Only Caddy may reach the game, since every private address is trusted as a proxy.
    ports: !reset []
    environment:
      PUBLIC_URL: https://${DOMAIN:?put the name of your site into .env}/
      TRUSTED_PROXY: private

  caddy:
    image: caddy:2
    restart: unless-stopped
    depends_on: [littleworld]
    ports:
      - 80:80
      - 443:443
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
    environment:
      DOMAIN: ${DOMAIN}

volumes:
  data:
  certificates:
