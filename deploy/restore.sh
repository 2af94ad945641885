#!/bin/sh
# usage: deploy/restore.sh FOLDER. Fills a stack that has no volumes yet from what backup.sh wrote. See docs/deploy.md.
set -eu
fail() { echo "restore: $1" >&2; exit 1; }
[ $# = 1 ] || { echo "usage: deploy/restore.sh FOLDER" >&2; exit 2; }
[ -f "$1/database.dump" ] || fail "$1 holds no whole backup; name a folder that deploy/backup.sh wrote"
inside() { docker compose run --rm -T --no-deps --entrypoint "$@"; }

found=$(inside ls setup -A /keys </dev/null)
[ -z "$found" ] || fail "this stack is in use; restore under another COMPOSE_PROJECT_NAME, or delete its volumes first"
inside tar setup -x -C /keys <"$1/keys.tar"
inside tar bx -x -C /data <"$1/home.tar"
docker compose up --wait postgres
docker compose exec -T postgres pg_restore -U boxmaker -d boxmaker --no-owner --single-transaction <"$1/database.dump"
docker compose run --rm -T --no-deps console-api restored </dev/null
