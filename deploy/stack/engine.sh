#!/bin/sh
# usage: engine.sh FOLDER COMMAND…. Runs the command beside a Docker engine of its own, unpacked in FOLDER/engine.
# The engine has its own network, mounts and processes, so it can reach nothing and ends when the command does.
set -eu

if [ $$ != 1 ]; then
  exec unshare --net --mount --pid --fork --mount-proc --kill-child sh "$0" "$@"
fi
folder=$1 engine=$1/engine
shift
ip link set lo up
mount -t tmpfs tmpfs /run

libraries=$(echo "$engine"/usr/lib/*-linux-gnu)
ln -sf xtables-legacy-multi "$engine/usr/sbin/iptables"
cat >"$folder/containerd.toml" <<END
version = 2
root = "$folder/containerd"
disabled_plugins = ["io.containerd.grpc.v1.cri", "io.containerd.internal.v1.opt"]
END
echo "{\"deprecated-key-path\": \"$folder/key.json\"}" >"$folder/daemon.json"
export DOCKER_HOST="unix://$folder/docker.sock" DOCKER_CONFIG="$folder/client"
unset DOCKER_CONTEXT DOCKER_TLS_VERIFY
PATH=$engine/usr/bin:$engine/usr/sbin:$PATH
(
  export LD_LIBRARY_PATH="$libraries" XTABLES_LIBDIR="$libraries/xtables"
  containerd --config "$folder/containerd.toml" &
  dockerd --config-file "$folder/daemon.json" --host "$DOCKER_HOST" --data-root "$folder/data" \
    --containerd /run/containerd/containerd.sock --cgroup-parent "/${folder##*/}" &
) >"$folder/engine.log" 2>&1

seconds=0
until docker version >/dev/null 2>&1; do
  [ $((seconds += 1)) -le 60 ] || { tail "$folder/engine.log"; echo "stack: the engine did not start"; exit 1; } >&2
  sleep 1
done
"$@"
