#!/bin/sh
# ./dev stack: checks the images, the Compose stack and the tests' containers, with a working engine or a private one.
set -eu

fail() { echo "stack: $1" >&2; exit 1; }

if docker version >/dev/null 2>&1; then
  docker compose version >/dev/null || fail "this task needs Docker's compose plugin. Install it and run this again."
  (cd packages/console-api && BX_TEST_SERVERS=docker ../../node_modules/.bin/vitest run)
  exec node deploy/stack/check.ts
fi

[ -z "${BX_BUILD_IMAGE:-}" ] || fail "no Docker engine answers. Start one, or unset BX_BUILD_IMAGE."
for program in apt-get micromamba unshare ip wget; do
  command -v $program >/dev/null && [ "$(id -u)" = 0 ] ||
    fail "no Docker engine answers. Start one, or run this as root on Debian 12 with $program, to make a private one."
done

# Not under TMPDIR: the engine's sockets need a short path.
folder=$(mktemp -d /tmp/bx-stack.XXXXXX)
clean_up() {
  find /sys/fs/cgroup -depth -type d -path "*/${folder##*/}*" -delete || true
  rm -rf --one-file-system "$folder"
}
trap clean_up EXIT
trap 'exit 130' INT TERM

echo "stack: no Docker engine answers, so making a private one, with stand-ins for the base images"
# Unpacked, not installed: that starts no service and changes nothing outside the folder.
(
  cd "$folder"
  apt-get -qq -o APT::Sandbox::User=root download docker.io containerd runc tini iptables libip4tc2 libip6tc2 libxtables12
  for package in *.deb; do dpkg-deb -x "$package" engine; done
)
micromamba create -qy -p "$folder/compose" --override-channels -c conda-forge docker-compose
mkdir -p "$folder/client/cli-plugins" && ln -s "$folder/compose/bin/docker-compose" "$folder/client/cli-plugins/"
sh deploy/stack/stand-ins.sh "$folder/roots"

# With no buildx, Compose uses the classic builder, which shares stages only between builds that follow one another.
DOCKER_BUILDKIT=0 COMPOSE_PARALLEL_LIMIT=1 sh deploy/stack/engine.sh "$folder" \
  sh deploy/stack/on-stand-ins.sh "$folder/roots" sh "$0"
