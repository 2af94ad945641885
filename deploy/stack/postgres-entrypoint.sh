#!/bin/sh
# The stand-in's start: the variables and the two starts that the official Postgres image documents, and no more.
set -eu

export PGDATA=/var/lib/postgresql/data
if [ "$(id -u)" = 0 ]; then
  [ -z "${POSTGRES_PASSWORD_FILE:-}" ] || POSTGRES_PASSWORD=$(cat "$POSTGRES_PASSWORD_FILE")
  export POSTGRES_PASSWORD
  install -d -o postgres -m 700 "$PGDATA" /var/run/postgresql
  exec setpriv --reuid postgres --regid postgres --clear-groups sh "$0"
fi
if [ ! -s "$PGDATA/PG_VERSION" ]; then
  user=${POSTGRES_USER:-postgres}
  echo "$POSTGRES_PASSWORD" >/tmp/password
  initdb -U "$user" -E UTF8 --no-sync --pwfile /tmp/password --auth-local trust --auth-host scram-sha-256
  rm /tmp/password
  echo "host all all all scram-sha-256" >>"$PGDATA/pg_hba.conf"
  pg_ctl -w -o "-h ''" start
  [ "$user" = postgres ] || createdb -U "$user" "$user"
  pg_ctl -w stop
fi
exec postgres -h '*'
