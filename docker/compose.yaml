# Serves the game at http://localhost:8080/. Settings come from a file .env in this folder.
name: littleworld

services:
  littleworld:
    build: ..
    restart: unless-stopped
    ports:
      - ${HOST_PORT:-8080}:8080
    volumes:
      - data:/app/data
    # Each is passed on only if it is set.
    environment:
      PUBLIC_URL:
      TRUSTED_PROXY:
      WORLD_TTL_DAYS:
      WORLD_KEEP_DAYS:
      MAX_CONNECTIONS:
      METRICS:
    read_only: true
    # For SQLite's temporary files.
    tmpfs: /tmp
    cap_drop: [ALL]
    security_opt: [no-new-privileges:true]

volumes:
  data:
