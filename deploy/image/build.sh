#!/bin/sh
# usage: build.sh NAME. Builds one package into /app, from a workspace that holds only it and what it imports.
set -eu

# Links into the store would keep its files in the layer, where a base image brings one.
export pnpm_config_package_import_method=copy
turbo prune "@boxmaker/$1" @boxmaker/deploy --out-dir /pruned
cp tsconfig.base.json /pruned
source=$PWD
cd /pruned
if [ "$1" = console-web ]; then
  pnpm install --frozen-lockfile --ignore-scripts --filter @boxmaker/console-web --filter @boxmaker/bxcore
  (cd packages/console-web && node_modules/.bin/vite build --emptyOutDir --outDir /app)
else
  pnpm install --frozen-lockfile --ignore-scripts --prod
  # What writes the notices is bx's, which is pruned from a service's workspace.
  mkdir -p packages/bx
  cp -r "$source/packages/bx/build" packages/bx/
  node deploy/image/bundle.ts "$1" /app
  cp "$source/LICENSE" /app/
fi
rm -rf /pruned
