#!/bin/sh
# usage: on-stand-ins.sh FOLDER COMMAND…. Imports what stand-ins.sh laid out, and runs the command with their names.
set -eu
roots=$1
shift

import() {
  name=$1
  shift
  tar -c -C "$roots/$name" . | docker import -c "ENV PATH=/usr/local/bin:/usr/bin" "$@" - "stand-in/$name" >/dev/null
}
import node
import nats
import postgres -c 'CMD ["sh", "/entrypoint.sh"]'
# The lockfile was checked against the registry when the store was filled.
import build -c "ENV npm_config_prefix=/usr/local" \
  -c "ENV pnpm_config_store_dir=/store pnpm_config_offline=true pnpm_config_trust_lockfile=true"

export BX_NODE_IMAGE=stand-in/node BX_BUILD_IMAGE=stand-in/build
export BX_POSTGRES_IMAGE=stand-in/postgres BX_NATS_IMAGE=stand-in/nats
export BX_TEST_POSTGRES_IMAGE=$BX_POSTGRES_IMAGE BX_TEST_NATS_IMAGE=$BX_NATS_IMAGE TESTCONTAINERS_RYUK_DISABLED=true
"$@"
