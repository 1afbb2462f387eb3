# Put POSTGRES_PASSWORD and SEARXNG_SECRET (letters and digits) in .env, with any settings of Legible's. Then:
#   docker compose up --build --detach
x-legible: &legible
  build: .
  restart: unless-stopped
  env_file: .env
  environment:
    DATABASE_URL: postgresql://legible:${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD in .env}@postgres/legible
    LEGIBLE_SEARXNG_URL: http://searxng:8080
    LEGIBLE_WEB_ANALYSES: "0"
  volumes:
    - data:/data
  cap_drop: [ALL]
  security_opt:
    # Docker's own profile forbids the namespaces that Chromium's sandbox makes. See docs/platforms.md.
    - seccomp=${LEGIBLE_SECCOMP:-./deploy/seccomp.json}
    - no-new-privileges:true
  depends_on:
    postgres:
      condition: service_healthy
    searxng:
      condition: service_started

services:
  web:
    <<: *legible
    ports:
      - 127.0.0.1:3000:3000

  worker:
    <<: *legible
    command: worker
    deploy:
      replicas: 2

  postgres:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: legible
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      test: pg_isready --host 127.0.0.1 --username legible
      interval: 5s

  searxng:
    image: searxng/searxng
    restart: unless-stopped
    environment:
      SEARXNG_SECRET: ${SEARXNG_SECRET:?Set SEARXNG_SECRET in .env}
    volumes:
      - ./deploy/searxng.yml:/etc/searxng/settings.yml:ro

volumes:
  data:
  postgres:
