#!/bin/sh
# npm runs this in its clone when it installs Boxmaker from a git URL, and then packs what is left in dist/.
set -eu

# Under --global, npm's own install in the clone links the clone into the prefix. The package would be unpacked through
# that link and deleted with the clone. The variable is set only while that inner install runs.
placed=${npm_config_global_prefix:-}/lib/node_modules/boxmaker
case $PWD in */git-clone*)
  if [ -z "${_PACOTE_NO_PREPARE_:-}" ] && [ -L "$placed" ] && [ "$placed" -ef . ]; then
    rm "$placed" && mkdir "$placed"
  fi ;;
esac

# The installs below are the clone's own, and need its development packages.
unset npm_config_global npm_config_location npm_config_prefix npm_config_omit npm_execpath NODE_ENV
export CI=true
./dev bx --version
.tools/bin/node packages/bx/build/assemble.ts
