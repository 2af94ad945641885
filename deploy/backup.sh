#!/bin/sh
# usage: deploy/backup.sh FOLDER. Run it beside docker-compose.yml while the stack is up. See docs/deploy.md.
set -eu
[ $# = 1 ] || { echo "usage: deploy/backup.sh FOLDER" >&2; exit 2; }
umask 077
# It must be new, so that a backup which fails never spoils one that is whole.
mkdir "$1"
machine="forwarder loopd brokerd memoryd"
pack() { docker compose run --rm -T --no-deps --entrypoint tar "$1" -c -C "$2" --exclude '*.sock' .; }

pack setup /keys >"$1/keys.tar"
# The home is copied at rest, and the database with it, so that neither is ahead of the other.
trap 'docker compose start $machine' EXIT
docker compose stop $machine
# Until split-home has run, the home holds team/ and spool/ itself, and bx's volumes would hide them. memoryd has neither.
unsplit=$(docker compose run --rm -T --no-deps --entrypoint sh memoryd -c \
  '[ ! -f /data/home/team/enrolment.json ] || echo memoryd' </dev/null)
pack "${unsplit:-bx}" /data >"$1/home.tar"
docker compose exec -T postgres pg_dump -U boxmaker --format=custom boxmaker >"$1/database.part"
sync
mv "$1/database.part" "$1/database.dump"
sync
