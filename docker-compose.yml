# docs/operations.md explains this file. Both passwords must be set, in the environment or in .env.
name: surebrief

x-surebrief: &surebrief
  build: .
  init: true
  restart: unless-stopped
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  environment:
    SUREBRIEF_DATABASE_URL: postgresql://surebrief@postgres:5432/surebrief
    PGPASSWORD: ${POSTGRES_PASSWORD:?set it to the output of openssl rand -hex 24}
    SUREBRIEF_BROKER_URL: redis://:${REDIS_PASSWORD:?set it to the output of openssl rand -hex 24}@redis:6379/0
    SUREBRIEF_SMTP_URL: ${SUREBRIEF_SMTP_URL:-}
    SUREBRIEF_MAIL_FROM: ${SUREBRIEF_MAIL_FROM:-}
    SUREBRIEF_PUBLIC_URL: ${SUREBRIEF_PUBLIC_URL:-}
    SUREBRIEF_ALLOW_NETWORKS: ${SUREBRIEF_ALLOW_NETWORKS:-}
  depends_on:
    postgres:
      condition: service_healthy
    redis:
      condition: service_healthy

services:
  api:
    <<: *surebrief
    command: [surebrief, serve, --host, 0.0.0.0, --port, "8000", --workers, "0"]
    ports: ["${SUREBRIEF_PUBLISH:-127.0.0.1:8000}:8000"]
    stop_grace_period: 20s
    healthcheck:
      test: [CMD, python, -c, "import urllib.request as r; r.urlopen('http://127.0.0.1:8000/readyz', timeout=8)"]
      interval: 10s
      timeout: 10s
      start_period: 30s

  worker:
    <<: *surebrief
    command: [surebrief, worker, --workers, "2"]
    # Longer than a job's default deadline, so that a stop drains.
    stop_grace_period: 330s
    healthcheck:
      test: [CMD, surebrief, worker, --check]
      interval: 30s
      timeout: 20s
      start_period: 30s

  postgres:
    image: postgres:15
    restart: unless-stopped
    environment:
      POSTGRES_USER: surebrief
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set it to the output of openssl rand -hex 24}
    volumes: ["postgres:/var/lib/postgresql/data"]
    healthcheck:
      test: [CMD, pg_isready, --host, 127.0.0.1, --port, "5432", --username, surebrief]
      interval: 5s
      start_period: 30s

  # Redis holds only wake-up tokens, so it keeps nothing on disk.
  redis:
    image: redis:7
    restart: unless-stopped
    command: [redis-server, --port, "6379", --save, "", --requirepass, "${REDIS_PASSWORD:?}"]
    environment:
      REDISCLI_AUTH: ${REDIS_PASSWORD:?}
    healthcheck:
      test: [CMD-SHELL, "redis-cli -p 6379 ping | grep -q PONG"]
      interval: 5s

volumes:
  postgres:
