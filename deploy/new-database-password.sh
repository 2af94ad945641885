#!/bin/sh
# Gives the running stack's Postgres a new password. If it is cut short, run it again.
set -eu
docker compose run --rm -T --no-deps --entrypoint rm setup -f /database/password
docker compose run --rm -T --no-deps setup
# On standard input, so that it is in no command line.
docker compose exec -T postgres sh -ec \
  'echo "alter role boxmaker password '"'"'$(cat /database/password)'"'"'" | psql -q -v ON_ERROR_STOP=1 -U boxmaker'
docker compose restart --no-deps console-api
