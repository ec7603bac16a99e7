# Put DISCORD_TOKEN in .env, then `docker compose up -d`. See docs/deployment.md.
name: tapete

services:
  tapete:
    build: .
    env_file: .env
    volumes:
      - data:/data
    restart: unless-stopped
    init: true
    read_only: true
    tmpfs:
      - /tmp
    cap_drop:
      - ALL
    logging:
      driver: local # which rotates
    depends_on:
      postgres:
        condition: service_healthy
        required: false

  postgres:
    profiles:
      - postgres
    image: postgres:15
    environment:
      POSTGRES_USER: tapete
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-}
    volumes:
      - postgres:/var/lib/postgresql/data
    restart: unless-stopped
    healthcheck:
      # Over TCP, which is off while the image sets up a new database.
      test: ["CMD", "pg_isready", "--host", "127.0.0.1", "--username", "tapete"]
      interval: 5s
      retries: 12

volumes:
  data:
  postgres:
