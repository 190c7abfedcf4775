# One replica and its database, reachable from this machine only. See docs/operations.md.
name: countersign

services:
  countersign:
    build:
      context: ..
      dockerfile: deploy/Dockerfile
    environment:
      DATABASE_URL: postgresql://countersign@postgres/countersign
      PGPASSWORD: ${POSTGRES_PASSWORD:?choose a password for the database}
      COUNTERSIGN_ROOT_TOKEN: ${COUNTERSIGN_ROOT_TOKEN:?make one with openssl rand -hex 32}
      # Tokens never leave this machine, because the port is published on loopback. Before you
      # publish it further, replace this with COUNTERSIGN_TLS_CERT and COUNTERSIGN_TLS_KEY.
      COUNTERSIGN_MESH_ENCRYPTS: "true"
    ports:
      - 127.0.0.1:50051:50051
    healthcheck:
      test: [CMD, countersign, health, --address, "http://127.0.0.1:50051"]
      interval: 5s
    depends_on:
      postgres:
        condition: service_healthy
    read_only: true
    restart: unless-stopped
    stop_grace_period: 15s

  postgres:
    image: postgres:17
    environment:
      POSTGRES_USER: countersign
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?choose a password for the database}
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, because the first start runs a temporary server on the socket.
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, countersign]
      interval: 2s
      retries: 30
    restart: unless-stopped

volumes:
  database:
