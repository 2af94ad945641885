#!/bin/sh
# Runs the package's tests on installs from this checkout's last commit, by git URL. Each installs and builds a clone,
# which takes minutes and needs a registry, so the gate has the tarball alone.
set -eu
cd "$(dirname "$0")/.."
BX_TEST_PACKAGE="git+file://$PWD" exec ./dev pnpm --filter @boxmaker/bx exec vitest run test/package
