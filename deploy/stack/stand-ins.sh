#!/bin/sh
# usage: stand-ins.sh FOLDER. Lays out four root file systems from this machine's programs, to import as base images.
set -eu
out=$1

# ROOT FILE…: copies the libraries that the files load.
libraries() {
  into=$1
  shift
  ldd "$@" | awk '$2 == "=>" && $3 ~ /^\// { print $3 }' | sort -u | while read -r file; do
    cp -Lu "$file" "$into/usr/lib/"
  done
}

# ROOT PROGRAM…
programs() {
  into=$1
  shift
  for name; do
    file=$(which "$name") || { echo "stack: $name is not on PATH. Install it." >&2; exit 1; }
    cp -L "$file" "$into/usr/bin/$name"
    libraries "$into" "$(realpath "$file")" 2>/dev/null
  done
}

base() {
  mkdir -p "$1/usr/bin" "$1/usr/lib" "$1/etc" "$1/root" "$1/home/node" "$1/var" "$1/run"
  mkdir -m 1777 "$1/tmp"
  ln -s usr/bin "$1/bin" && ln -s usr/lib "$1/lib" && ln -s ../run "$1/var/run"
  printf '%s\n' root:x:0:0::/root:/bin/sh node:x:1000:1000::/home/node:/bin/sh postgres:x:70:70::/tmp:/bin/sh >"$1/etc/passwd"
  printf '%s\n' root:x:0: node:x:1000: postgres:x:70: >"$1/etc/group"
  programs "$1" sh env cat cp mv rm ls mkdir install id sync sleep
  loader=$(ldd /bin/sh | awk '$1 ~ /^\// { print $1 }')
  mkdir -p "$1${loader%/*}" && cp -L "$loader" "$1$loader"
}

base "$out/nats"
programs "$out/nats" nats-server wget

base "$out/postgres"
programs "$out/postgres" setpriv
bin=$(dirname "$(realpath "$(which initdb)")")
for folder in "$bin" "$("$bin/pg_config" --pkglibdir)" "$("$bin/pg_config" --sharedir)"; do
  tar -ch --exclude bitcode --exclude 'llvmjit*' --exclude man --ignore-failed-read "$folder" 2>/dev/null |
    tar -x --keep-directory-symlink -C "$out/postgres"
done
cp -r --parents /usr/share/zoneinfo "$out/postgres"
for name in postgres initdb pg_ctl createdb pg_isready pg_dump pg_restore psql; do
  ln -s "$bin/$name" "$out/postgres/usr/bin/" && libraries "$out/postgres" "$bin/$name"
done
cp deploy/stack/postgres-entrypoint.sh "$out/postgres/entrypoint.sh"

# Node comes last: its own libraries may be newer than the system's, and must be the ones that stay.
base "$out/node"
programs "$out/node" which tar bash bwrap socat rg
node=$(realpath "$(which node)")
cp "$node" "$out/node/usr/bin/"
ldd "$node" | awk '$2 == "=>" && $3 ~ /^\// { print $3 }' | xargs cp -L -t "$out/node/usr/lib/"

# The builder has no network, so npm's cache and pnpm's store are filled here with what the Dockerfile will ask for.
cp -al "$out/node" "$out/build"
programs "$out/build" sed dirname uname
# What pnpm and the bundler's addon load.
libc=$(ldd /bin/sh | awk '$1 ~ /^libc\./ { print $3 }')
cp -Lu "${libc%/*}"/librt.so.1 "${libc%/*}"/libutil.so.1 "$out/build/usr/lib/"
cp -rL "$(dirname "$(realpath "$(PATH=${node%/*}:$PATH which npm)")")/.." "$out/build/usr/lib/npm"
ln -s ../lib/npm/bin/npm-cli.js "$out/build/usr/bin/npm"
printf '%s\n' offline=true "registry=$(npm config get registry)" >"$out/build/root/.npmrc"
npm install --silent --no-audit --no-fund --ignore-scripts --prefix "$out/tools" --cache "$out/build/root/.npm" \
  $(node -p 'const root = require("./package.json"); `${root.packageManager} turbo@${root.devDependencies.turbo.replace("^", "")}`')
node_modules/.bin/turbo prune @boxmaker/bx @boxmaker/deploy --docker --out-dir "$out/pruned" >/dev/null
fill() { pnpm --silent -C "$out/pruned/json" install --frozen-lockfile --ignore-scripts --store-dir "$out/build/store" "$@"; }
fill --prod
rm -rf "$out/pruned/json/node_modules"
fill --filter @boxmaker/console-web
