# docker compose up                  everything; the first admin's link is in the output
# docker compose --profile team up   the team's side alone
# docker compose run --rm bx status  the command line
# See docs/deploy.md.
name: boxmaker

x-build: &build
  context: .
  args:
    NODE_IMAGE: ${BX_NODE_IMAGE:-node:24-bookworm-slim}
    BUILD_IMAGE: ${BX_BUILD_IMAGE:-${BX_NODE_IMAGE:-node:24-bookworm-slim}}

x-confined: &confined
  init: true
  read_only: true
  tmpfs: [/tmp]
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  restart: unless-stopped
  stop_grace_period: 30s

x-machine: &machine
  <<: *confined
  # The empty name is the profile in force when none is asked for.
  profiles: ["", machine]
  volumes: ["home:/data"]

# The forwarder gets these two folders of the home and nothing else, so brokerd's socket for it is in one of them.
x-link-socket: &link-socket
  BX_LINK_SOCKET: team/link.sock

x-console: &console
  <<: *confined
  build: { <<: *build, target: console-api }
  # The database's address holds its password, so it comes from a file that `docker inspect` does not show.
  entrypoint: [node, --env-file=/database/console.env, /app/main.mjs]

x-console-settings: &console-settings
  BX_CONSOLE_URL: ${BX_CONSOLE_URL:-http://127.0.0.1:${BX_CONSOLE_PORT:-8470}}
  BX_NATS_URL: nats://nats:4222
  # These links stay inside the engine's own networks, so they may go without TLS.
  BX_PRIVATE_NETWORK: "true"

services:
  # Makes whichever secrets are missing. NATS is given its settings, which hold none, and not the keys.
  setup:
    <<: *console
    restart: "no"
    healthcheck: { disable: true }
    network_mode: none
    volumes: ["keys:/keys", "database-secret:/database", "nats-settings:/nats"]
    entrypoint:
      - sh
      - -ec
      - |
        node /app/main.mjs setup /keys
        install -m 644 /keys/nats.conf /nats/nats.conf
        # Monitoring asks for no credentials, and only the health check needs it.
        printf '\nhttp: "127.0.0.1:8222"\n' >>/nats/nats.conf
        umask 077 && cd /database
        if [ ! -s password ]; then
          node -p 'crypto.randomBytes(32).toString("hex")' >draft && sync draft && mv draft password
        fi
        echo "BX_DATABASE_URL=postgres://boxmaker:$$(cat password)@postgres/boxmaker" >draft && mv draft console.env

  postgres:
    image: ${BX_POSTGRES_IMAGE:-postgres:17-alpine}
    restart: unless-stopped
    environment:
      POSTGRES_USER: boxmaker
      POSTGRES_PASSWORD_FILE: /database/password
    volumes: ["postgres:/var/lib/postgresql/data", "database-secret:/database:ro"]
    networks: [database]
    healthcheck:
      # Over TCP, since the server that the image runs to set itself up has only a socket.
      test: [CMD, pg_isready, -q, -h, 127.0.0.1, -U, boxmaker]
      interval: 5s
      start_period: 60s
    depends_on:
      setup: { condition: service_completed_successfully }

  nats:
    <<: *confined
    image: ${BX_NATS_IMAGE:-nats:2.11-alpine}
    user: "65534:65534"
    command: [nats-server, -c, /nats/nats.conf, -a, 0.0.0.0]
    volumes: ["nats-settings:/nats:ro"]
    networks: [link]
    ports: ["127.0.0.1:${BX_NATS_PORT:-4222}:4222"]
    healthcheck:
      test: [CMD, wget, -q, -O, /dev/null, "http://127.0.0.1:8222/healthz"]
      interval: 5s
      start_period: 60s
    depends_on:
      setup: { condition: service_completed_successfully }

  console-api:
    <<: *console
    environment:
      <<: *console-settings
      BX_NATS_PUBLIC_URL: ${BX_NATS_PUBLIC_URL:-nats://127.0.0.1:${BX_NATS_PORT:-4222}}
    volumes: ["keys:/keys:ro", "database-secret:/database:ro"]
    networks: [database, link]
    ports: ["127.0.0.1:${BX_CONSOLE_PORT:-8470}:8470"]
    depends_on:
      postgres: { condition: service_healthy }
      nats: { condition: service_healthy }

  # A home from an earlier stack, or copied from a host, holds these folders itself, where their volumes would hide them.
  split-home:
    <<: [*console, *machine]
    restart: "no"
    healthcheck: { disable: true }
    network_mode: none
    volumes: ["home:/data", "team:/team", "spool:/spool"]
    entrypoint:
      - sh
      - -ec
      - |
        move() {
          mkdir -p -m 700 "$$1"
          for file in "$$1"/*; do
            [ -f "$$file" ] || continue
            # Each by itself, since -e lets a failure before && pass, and brokerd would start without its team's policy.
            cp -p "$$file" "$$2"
            sync "$$2/$${file##*/}" "$$2"
            rm "$$file"
          done
        }
        move /data/home/team /team
        move /data/home/spool /spool

  brokerd:
    <<: *machine
    build: { <<: *build, target: brokerd }
    environment: *link-socket
    volumes: ["home:/data", "team:/data/home/team", "${BX_WORK:-work}:/work"]
    networks: [outside]
    depends_on:
      split-home: { condition: service_completed_successfully }

  memoryd:
    <<: *machine
    build: { <<: *build, target: memoryd }
    network_mode: none
    depends_on:
      split-home: { condition: service_completed_successfully }

  loopd:
    <<: *machine
    build: { <<: *build, target: loopd }
    networks: [outside]
    depends_on:
      brokerd: { condition: service_healthy }

  # Enrols the home unless it is enrolled. Nothing else sees both the home and the team's keys.
  enrol:
    <<: [*console, *machine]
    restart: "no"
    healthcheck: { disable: true }
    command: [enrol, "${BX_MACHINE_NAME:-compose}"]
    environment: *console-settings
    volumes: ["home:/data", "team:/data/home/team", "keys:/keys:ro", "database-secret:/database:ro"]
    networks: [database]
    depends_on:
      postgres: { condition: service_healthy }
      brokerd: { condition: service_healthy }

  forwarder:
    <<: *machine
    build: { <<: *build, target: forwarder }
    environment: { <<: *link-socket, BX_PRIVATE_NETWORK: "true" }
    volumes: ["team:/data/home/team:ro", "spool:/data/home/spool"]
    networks: [link]
    depends_on:
      enrol: { condition: service_completed_successfully }
      console-api: { condition: service_healthy }

  bx:
    <<: *machine
    profiles: [bx]
    restart: "no"
    build: { <<: *build, target: bx }
    environment: *link-socket
    volumes: ["home:/data", "team:/data/home/team", "spool:/data/home/spool", "${BX_WORK:-work}:/work"]
    network_mode: none

networks:
  database: { internal: true }
  link: {}
  outside: {}

volumes:
  postgres: {}
  database-secret: {}
  keys: {}
  nats-settings: {}
  home: {}
  team: {}
  spool: {}
  work: {}
